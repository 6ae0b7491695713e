// Draws the ghosts of the run before a rewind.
#pragma once

#include "lab/ghosts.h"
#include "render/figures.h"
#include "render/gizmos/gizmos.h"
#include "render/view.h"

enum { DIFFERENCE_COLOUR = 0xFF80D8 };

// Each one's path, brightest for `pinned`, and a post where the first decision differs.
void haunting_add_paths(Gizmos *gizmos, const View *view, const Ghosts *ghosts, Entity pinned);

// Queues a pale body for each that was somewhere else at this moment, to be drawn translucent.
void haunting_add_bodies(Figures *figures, const View *view, const Ghosts *ghosts);
