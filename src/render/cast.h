// Decides which entities are in the picture, and at what level of detail.
#pragma once

#include "render/figures.h"
#include "render/view.h"

// All zero is ready to use.
typedef struct Cast {
    ARRAY(Figure *) by_kind;
    ARRAY(mat4s) shadows;
    float shadow_range; // within which something out of view is drawn for its shadow
    vec3s sun;
    float thrift; // from 0 to 1: how far detail is being given up to keep within the budget
} Cast;

void cast_free(Cast *cast);

// Queues every entity in view. Over a few frames, detail settles at what the budget affords.
void cast_add_entities(Cast *cast, Figures *figures, const View *view, int triangle_budget);

// Queues a patch of shade under each creature and item that was near, to be multiplied in.
void cast_add_shadows(const Cast *cast, Figures *figures);
