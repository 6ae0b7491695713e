// Lines and labels in the world, which gizmos are made of.
#pragma once

#include "render/mesh.h"
#include "sim/read_world.h"

typedef struct GizmoLabel {
    vec3s position;
    uint32_t colour;
    char text[2 * NAME_SIZE];
} GizmoLabel;

// All zero is empty.
typedef struct Gizmos {
    Triangles lines;
    Triangles sight; // the areas in which the player would be seen
    ARRAY(GizmoLabel) labels;
} Gizmos;

typedef struct Sketch {
    Gizmos *gizmos;
    const World *world;
    Entity player; // whom ranges and sight are drawn for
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
