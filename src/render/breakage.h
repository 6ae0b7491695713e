// The end of a prop or a piece of furniture: a tree falls and then breaks up, and the rest burst.
#pragma once

#include "render/particles.h"

// A tree that has been cut, on its way down.
typedef struct Felled {
    Entity tree;
    KindId kind;
    vec3s position;
    float yaw, age;
    Vec2 away;
} Felled;

// All zero is ready to use.
typedef struct Breakage {
    ARRAY(Felled) felled;
    int64_t cursor;
} Breakage;

void breakage_free(Breakage *breakage);

// Forgets what was falling, and all events so far.
void breakage_restart(Breakage *breakage, const World *world);

// A tree's logs are in the world as soon as it is cut, but are not shown until it is down.
bool breakage_conceals(const Breakage *breakage, vec3s item);

// Reads the new events, and queues the trees that are falling.
void breakage_add(Breakage *breakage, Figures *figures, Particles *particles, const View *view);
