// Draws the ghosts of the run before a rewind.
#pragma once

#include "lab/ghosts.h"
#include "render/figures.h"
#include "render/gizmos/gizmos.h"
#include "render/view.h"

enum { DIFFERENCE_COLOUR = 0xFF80D8 };

// Each one's path, brightest for `pinned`, and a post where the first decision differs.
void ghost_paths_add(Gizmos *gizmos, const View *view, const Ghosts *ghosts, Entity pinned);

// Queues a pale body for each that was somewhere else at this moment, to be drawn translucent.
void ghost_paths_add_bodies(Figures *figures, const View *view, const Ghosts *ghosts);
