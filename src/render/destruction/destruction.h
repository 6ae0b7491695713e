// The end of things: a tree is felled, a body of stones leaves a heap, one of flesh leaves
// bones, and any other prop or piece of furniture bursts.
#pragma once

#include "render/destruction/carcasses.h"
#include "render/destruction/felling.h"
#include "render/destruction/heaps.h"

// All zero is ready to use.
typedef struct Destruction {
    Felling felling;
    Heaps heaps;
    Carcasses carcasses;
    int64_t cursor;
} Destruction;

void destruction_free(Destruction *destruction);

// Forgets what was falling or lying, and all events so far.
void destruction_restart(Destruction *destruction, const World *world);

// True of an entity that is not to be drawn in the usual way.
bool destruction_conceals(const Destruction *destruction, const World *world, Entity entity);

// Reads the new events, and queues what is cut, falling or left lying.
void destruction_add(Destruction *destruction, Figures *figures, Particles *particles,
                     LooksCache *cache, const View *view, const Houses *houses);
