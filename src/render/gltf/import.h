// Has assimp read a clean copy, and takes the meshes, skins and animations of its scene. This is
// the only module that knows assimp.
#pragma once

#include "render/gltf/materials.h"

// False in a game that was built without assimp.
bool import_is_built(void);

// Fills the first level of the materials' `skinned`, and its skeleton's bindings and curves.
void import_copy(Document *document, const Text *copy, const GltfMaterials *materials);
