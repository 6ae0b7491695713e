// Chooses where a new game on an island begins: level meadow in the plan's home, looking at water
// and high ground, with room for a golem's lair a short walk ahead.
#pragma once

#include "core/random.h"
#include "nav/nav.h"
#include "terrain/island_plan.h"

typedef struct StartSite {
    Vec2 place;
    float yaw;
    Vec2 lair;
} StartSite;

StartSite start_site_choose(Nav *nav, const IslandPlan *plan, Random *random);

// True where a prop would spoil the first view, or the way to the lair.
bool start_site_keeps_clear(const StartSite *site, Vec2 point);
