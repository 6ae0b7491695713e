// Bodies of loose stones, whose models say `loose`. Each bone with shapes of any size is a stone.
// They fly together from a heap as the body is made or wakes, and at its death they fall, tumble
// and settle. Where a stone is follows from the time alone.
#pragma once

#include "render/creatures/looks.h"

// A body that has come apart, with all that it takes to show its stones when it has gone.
typedef struct Rubble {
    const Model *model;
    uint32_t seed;
    vec3s feet;
    float radius, height;
    Vec2 push; // of the blow that killed it
} Rubble;

Rubble rubble_of(const View *view, Entity creature, const Looks *looks, const Model *model);

// Moves the bones from where they stood to where they are, so long after its death.
void rubble_fall(const Rubble *rubble, const Terrain *terrain, float seconds, mat4s *bones);

// Moves the posed bones of such a creature, if it is coming together or has come apart.
void rubble_move(const View *view, Entity creature, const Looks *looks, const Pose *pose,
                 mat4s placement, mat4s *bones);
