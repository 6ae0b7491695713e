// What the nearest creatures sense and plan, as triangles draped over the terrain. Every shape
// comes from the functions and values that the simulation itself uses. Needs no OpenGL.
#pragma once

#include "render/gizmos/sketch.h"

void gizmos_free(Gizmos *gizmos);

// Replaces the contents with what is to be seen from `eye`.
void gizmos_build(Gizmos *gizmos, const World *world, Entity who, vec3s eye);

void gizmos_clear(Gizmos *gizmos);
void gizmos_add_creature(Gizmos *gizmos, const World *world, Entity who, vec3s eye,
                         Entity creature);

// Where the player stands and looks, for a camera that has left them.
void gizmos_add_player(Gizmos *gizmos, const World *world, Entity who, vec3s eye);
