// Checks and copies a glTF file's animations. assimp takes every curve to go straight from key to
// key, so steps and splines are given more keys that do.
#pragma once

#include "render/gltf/copy_nodes.h"

// Adds each to the skeleton too, with its name and no curves.
void copy_animations(CleanCopy *copy, Document *document, const CopiedNode *nodes,
                     Skeleton *skeleton);
