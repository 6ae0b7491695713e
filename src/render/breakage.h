// The end of things: a tree is felled, a body of stones leaves a heap, one of flesh leaves
// bones, and any other prop or piece of furniture bursts.
#pragma once

#include "render/carcasses.h"
#include "render/felling.h"
#include "render/heaps.h"

// All zero is ready to use.
typedef struct Breakage {
    Felling felling;
    Heaps heaps;
    Carcasses carcasses;
    int64_t cursor;
} Breakage;

void breakage_free(Breakage *breakage);

// Forgets what was falling or lying, and all events so far.
void breakage_restart(Breakage *breakage, const World *world);

// True of an entity that is not to be drawn in the usual way.
bool breakage_conceals(const Breakage *breakage, const World *world, Entity entity);

// Reads the new events, and queues what is cut, falling or left lying.
void breakage_add(Breakage *breakage, Figures *figures, Particles *particles, LooksCache *cache,
                  const View *view, const Houses *houses);
