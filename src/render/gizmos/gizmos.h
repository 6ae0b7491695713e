// What the nearest creatures sense and plan, as triangles draped over the terrain. Every shape
// comes from the functions and values that the simulation itself uses. Needs no OpenGL.
#pragma once

#include "render/mesh.h"
#include "sim/world.h"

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

void gizmos_free(Gizmos *gizmos);

// Replaces the contents with what is to be seen from `eye`.
void gizmos_build(Gizmos *gizmos, const World *world, vec3s eye);

void gizmos_clear(Gizmos *gizmos);
void gizmos_add_creature(Gizmos *gizmos, const World *world, vec3s eye, Entity creature);

// Where the player stands and looks, for a camera that has left them.
void gizmos_add_player(Gizmos *gizmos, const World *world, vec3s eye);
