// Questions about the raid or the siege that is coming, or going on.
#pragma once

#include "sim/data/world.h"

// Its section's values, or null if there is none.
const AssaultSettings *assault_settings(const World *world);

static inline bool assault_is_under_way(const World *world)
{
    return world->progress.assault.stage == ASSAULT_UNDER_WAY;
}

static inline bool assault_is_decided(const World *world)
{
    return world->progress.assault.stage >= ASSAULT_WON;
}

// Seconds until one that has been announced begins.
float assault_countdown(const World *world);

// The values of a section if it is a wave of that assault, or else null.
const WaveSettings *assault_wave(const World *world, int section);

// True while one is under way, none of its waves is coming in, and few are left of the last.
bool assault_is_in_lull(const World *world);

// How many of its creatures are alive.
int assault_strength(const World *world);

// One of its creatures that is alive and has a title, if it is decisive; or nobody.
Entity assault_decisive_leader(const World *world);

// What a creature takes from its hold each second, where it now is.
float assault_smothering(const World *world, Entity raider);
