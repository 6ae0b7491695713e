// Moving bodies other than by their own steps.
#pragma once

#include "sim/data/world.h"

// Stands a player at rest on the highest thing that is under a point, which may be infinitely high.
// They go on a roof only if there is no other room.
void relocate_player(World *world, Entity who, vec3s above);

// Creatures that fit nowhere near where they are, and so have stayed there.
typedef struct Misfits {
    int count;
    KindId kind; // of one of them
} Misfits;

// Moves each creature that touches an area, and every player and creature upstairs, out of any
// solid that has appeared or grown around it.
Misfits relocate_the_trapped(World *world, Area area);

// The same for the area that an entity covers.
void relocate_from_under(World *world, Entity entity);

// The same for a rectangle that has just been built on, however deep in it they are. Players end up
// beside it, not on top.
void relocate_out_of(World *world, Area area, bool hollow);
