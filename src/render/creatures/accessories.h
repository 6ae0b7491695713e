// What is drawn of a creature besides its own model: what it wears and carries, its runes, its
// flame, its gaze, and the sign that it sleeps.
#pragma once

#include "render/figures.h"
#include "render/view.h"

// Those that follow its pose, given a matrix for each of its model's bones.
void accessories_add_worn(Figures *figures, const View *view, Entity creature, const Model *model,
                          const mat4s *bones);

void accessories_add_loose(Figures *figures, const View *view, Entity creature, float distance);
