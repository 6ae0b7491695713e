// One entity that is in the picture, and its two forms: a posed model, or an impostor.
#pragma once

#include "render/impostor/impostors.h"
#include "render/looks.h"

typedef struct Sighted {
    Entity entity;
    const Kind *kind;
    Figure *figure;
    float distance;
    float extent, pixels; // in metres, and in the picture
    float size;           // less than 1 as it fades into the distance
    vec3s shift;          // from its body to where its model is drawn
} Sighted;

// Queues it, with what it wears. Returns the place where it is drawn.
Vec2 sighted_add_model(const Sighted *sighted, Figures *figures, const View *view,
                       LooksCache *cache, Detail detail);

Impostor sighted_impostor(const Sighted *sighted, const View *view, LooksCache *cache,
                          Lighting lighting);
