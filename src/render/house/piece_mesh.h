// The quads of any piece that is drawn in its material, and which kinds those are.
#pragma once

#include "render/house/draft.h"

// A kind with a material is drawn in it, unless it has a model of its own: one that no section
// which itself names a material has. So a mod's wall that only sets `model` is still seen.
KindSet kinds_with_meshes(const Config *config);

void piece_mesh_add(const Draft *draft);
