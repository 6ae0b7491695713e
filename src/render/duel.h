// The creature with a title that a player is fighting. Its bar and its music both go by this, and
// outlast a moment in which it does not fight.
#pragma once

#include "sim/read_world.h"

#define DUEL_RANGE 45.0f

// All zero is none.
typedef struct Duel {
    Entity foe;
    Tick began, seen_at, asked_at;
} Duel;

// Asking looks at every creature, so it is not done in every frame.
static inline void duel_follow(Duel *duel, const World *world, Entity who)
{
    const Tick patience = 4 * TICK_RATE;
    if (duel->foe.id && (!HAS(world, Mind, duel->foe) || world->tick - duel->seen_at > patience))
        duel->foe = NOBODY;
    if (world->tick >= duel->asked_at && world->tick - duel->asked_at < TICK_RATE / 4)
        return;
    duel->asked_at = world->tick;
    const Entity near = boss_near(world, who, DUEL_RANGE);
    const Entity foe = near.id ? near : assault_decisive_leader(world);
    if (foe.id && foe.id != duel->foe.id)
        *duel = (Duel){
            .foe = foe, .began = duel->foe.id ? duel->began : world->tick, .asked_at = world->tick};
    if (foe.id)
        duel->seen_at = world->tick;
}
