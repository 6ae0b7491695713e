// The buildings in one square of cells: which pieces it has, the light on them, and their quads.
// Needs no OpenGL.
#pragma once

#include "render/house/draft.h"

// A door or a gate, which takes a moment to swing.
typedef struct Leaf {
    Entity door;
    float ajar;
} Leaf;

// All zero but for `first` is ready to be surveyed.
typedef struct Patch {
    Cell first;         // at its north-west
    uint64_t signature; // of all that its quads depend on
    LightMap light;
    Entities pieces; // that have meshes
    ARRAY(Leaf) leaves;
    Interval heights;
} Patch;

void patch_free(Patch *patch);

// It is quick to find, and changes whenever the patch may need another survey.
uint64_t patch_stamp(const Patch *patch, const World *world);

// `meshed` is from kinds_with_meshes.
void patch_survey(Patch *patch, const World *world, const KindSet *meshed);

// Adds those of all its pieces but for doors that are swinging, and merges them.
void patch_add_quads(const Patch *patch, const World *world, Detail detail, Quads *quads);

// Moves its doors on by some seconds, or with none all the way. Adds those that are still swinging.
void patch_swing_doors(Patch *patch, const World *world, float seconds, Quads *quads);
