// How much a glTF file may hold. docs/gltf.md states each of these.
#pragma once

#include "render/picture_file.h"

enum {
    MAX_GLTF_MIB = 64, // of the file and all that it names
    MAX_JSON_VALUES = 2000000,
    MAX_NUMBERS = 40000000, // that accessors yield, counting each use
    MAX_TRIANGLES = 200000,
    MAX_VERTICES = 3 * MAX_TRIANGLES,
    MAX_PRIMITIVES = 4096,
    MAX_NODE_DEPTH = 128,
    MAX_SKIN_JOINTS = 512,
    MAX_JOINT_USES = 50000, // a skin's joints, for each primitive that it moves
    MAX_MATERIALS = 256,
    MAX_TEXTURES = 64,
    MAX_PIXELS = 4 * MAX_PICTURE_SIDE * MAX_PICTURE_SIDE,
    MAX_ANIMATIONS = 256,
    MAX_CHANNELS = 40000,
    MAX_KEYFRAMES = 2000000,
};
