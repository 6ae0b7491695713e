// One entity that is in the picture, and its two forms: a posed model, or an impostor.
#pragma once

#include "render/creatures/looks.h"
#include "render/impostor/impostors.h"

typedef struct VisibleEntity {
    Entity entity;
    const Kind *kind;
    Figure *figure;
    float distance;
    float extent, pixels; // in metres, and in the picture
    float size;           // less than 1 as it fades into the distance
    vec3s shift;          // from its body to where its model is drawn
} VisibleEntity;

// Queues it, with what it wears. Returns the place where it is drawn.
Vec2 visible_entity_add_model(const VisibleEntity *seen, Figures *figures, const View *view,
                              LooksCache *cache, Detail detail);

Impostor visible_entity_impostor(const VisibleEntity *seen, const View *view, LooksCache *cache,
                                 Lighting lighting);
