// Guesses which way a glTF file's model faces. The format says +z, and many models do otherwise.
#pragma once

#include "render/gltf/copy_nodes.h"

// The degrees that turn it to face -z, as the game's own do: 180, or else 0.
float facing_turn(Document *document, const CopiedNode *nodes, const Skeleton *skeleton);
