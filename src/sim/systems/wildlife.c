#include "sim/systems/systems.h"

#include "sim/query/breeding.h"
#include "sim/query/life.h"
#include "sim/worldgen/populate.h"

enum { MOST_GROUPS_A_NIGHT = 32 };

// A species that breeds gets a group only when it is dying out. Any other is kept up to its quota.
static void replenish(World *world, KindId id, int groups)
{
    enum { DYING_OUT = 5 }; // at so small a part of its quota
    const Kind *species = config_kind(world->config, id);
    const int quota = species_quota(world, species);
    const int fewest = species_lives(world, species) ? (quota + DYING_OUT - 1) / DYING_OUT : quota;
    for (; groups > 0; groups--) {
        const int count = wild_count(world, id);
        if (count >= fewest)
            return;
        populate_group(world, id, quota - count, true);
    }
}

// Each species has its own tick in the interval, so the work is spread out.
void wildlife_system(World *world)
{
    if (!world->wild)
        return;
    const Config *config = world->config;
    const Tick interval = ticks_in(config_world(config)->wildlife_interval);
    // Looking through the sections is slow, and there are fewer species than sections.
    if (world->slept == 0 && interval - world->tick % interval > config->sections.count)
        return;
    Tick turn = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        const Kind *kind = config_kind(config, id);
        if (!config_is_concrete(config, id, FOR_CREATURES) || !kind->island.replenished ||
            kind->island.population == 0)
            continue;
        const bool has_turn = (world->tick + ++turn) % interval == 0;
        replenish(world, id, has_turn + min_int(world->slept / interval, MOST_GROUPS_A_NIGHT));
    }
}
