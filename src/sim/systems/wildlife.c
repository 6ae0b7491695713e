#include "config/offspring.h"
#include "sim/systems/systems.h"
#include "sim/worldgen/populate.h"

enum { MOST_GROUPS_A_NIGHT = 32 };

// With whatever it can `become`, or an island would refill one form while all were in another.
static int count_living(const World *world, KindId kind)
{
    bool forms[MAX_SECTIONS] = {false};
    forms[kind] = true;
    config_mark_offspring(world->config, 1U << EFFECT_BECOME, forms);
    int count = 0;
    for (int row = 0; row < creature_count(world); row++)
        count += forms[CREATURES(world, Body)[row].kind] &&
                 CREATURES(world, Health)[row].died_at == NEVER;
    return count;
}

static void replenish(World *world, KindId id, int groups)
{
    for (; groups > 0; groups--) {
        const int missing =
            populate_quota(world, config_kind(world->config, id)) - count_living(world, id);
        if (missing <= 0)
            return;
        populate_group(world, id, missing, true);
    }
}

// Each species has its own tick in the interval, so the work is spread out.
void wildlife_system(World *world)
{
    if (!world->wild)
        return;
    const Config *config = world->config;
    const Tick interval = ticks_in(config_world(config)->wildlife_interval);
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
