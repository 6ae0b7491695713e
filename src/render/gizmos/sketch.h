// Lines and labels in the world, which gizmos are made of.
#pragma once

#include "render/gizmos/gizmos.h"

typedef struct Sketch {
    Gizmos *gizmos;
    const World *world;
    vec3s eye;
    float fill;    // the opacity of a sight area
    bool labelled; // whether rings say what they are
} Sketch;

// A point just above the ground or the water.
vec3s sketch_drape(const Sketch *sketch, Vec2 point);

void sketch_line(const Sketch *sketch, vec3s from, vec3s to, Colour colour);
void sketch_ground_line(const Sketch *sketch, Vec2 from, Vec2 to, Colour colour);

// How many parts something that long needs to follow the ground.
int sketch_pieces(float length);

// Its text is for the caller to fill in.
GizmoLabel *sketch_label(const Sketch *sketch, vec3s position, uint32_t colour);
