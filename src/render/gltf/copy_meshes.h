// Checks and copies the meshes that a glTF file's scene shows, with their skins.
#pragma once

#include "render/gltf/copy_nodes.h"
#include "render/gltf/materials.h"

// The copy's materials are empty, and stand for those in `materials->used`.
void copy_meshes(CleanCopy *copy, Document *document, const CopiedNode *nodes,
                 GltfMaterials *materials);
