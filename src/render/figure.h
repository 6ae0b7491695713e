// One model as it is drawn: its meshes, and the copies of it that are waiting to be drawn.
#pragma once

#include "render/house/light_map.h"
#include "render/model/model.h"
#include "render/skinned/skinned_buffers.h"

// How one copy of a model is coloured.
typedef struct Coat {
    Colour tint;  // alpha is how far it is that colour outright, as in a flash
    float dye;    // how far its own colours are bleached first, so that the tint shows true
    float pallor; // how far it is then mixed towards cream
} Coat;

typedef struct Instance {
    int32_t first_bone;
    Coat coat;
    Lighting lighting;
    float distance; // from the eye, of a skinned one
} Instance;

typedef ARRAY(Instance) Instances;

typedef struct Figure {
    int number; // that no other has had, and new with each model that it is given
    Model model;
    Mesh meshes[MODEL_DETAILS];
    Instances instances[MODEL_DETAILS];
    SkinnedBuffers skinned_buffers; // in place of those two, if its model is skinned
    Instances skinned_instances[MAX_SKINNED_LEVELS];
    bool is_cracked; // any of them
} Figure;

// Frees its model and all that was made of it, and leaves it ready to be given another.
void figure_clear(Figure *figure);
