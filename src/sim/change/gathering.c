#include "sim/change/gathering.h"

#include "sim/change/death.h"
#include "sim/change/publish.h"
#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/work.h"

void gathering_deliver(World *world, Entity gatherer, Entity chest)
{
    Inventory *store = GET_OR_ADD(world, Inventory, chest);
    Inventory *load = GET(world, Inventory, gatherer);
    for (int slot = 0; slot < STORAGE_SLOTS; slot++)
        if (load->counts[slot] > 0)
            inventory_set(load, slot,
                          inventory_add(world->config, store, inventory_get(load, slot)));
    world_sound(world, chest, "pickup");
}

// Its blows, and the walk there and back.
static float time_to_gather(const World *world, Entity gatherer, Entity prop)
{
    const Kind *kind = kind_of(world, gatherer);
    if (kind->duties.gather_damage <= 0 || kind->gait.walk_speed <= 0)
        return INFINITY;
    return ceilf(hit_points(world, prop) / kind->duties.gather_damage) *
               kind->weapon.attack_cooldown +
           2 * distance_between(world, gatherer, prop) / kind->gait.walk_speed;
}

static void break_prop(World *world, Entity gatherer, Entity prop)
{
    LastBlow *last = GET_OR_ADD(world, LastBlow, prop);
    *last = (LastBlow){gatherer, flat(position_of(world, gatherer))};
    GET(world, Mind, gatherer)->obstacle = prop;
    death_kill(world, prop);
    GET(world, Mind, gatherer)->obstacle = NOBODY;
}

void gathering_catch_up(World *world, Entity gatherer, float seconds)
{
    for (;;) {
        const Entity chest =
            load_of(world, gatherer) > 0 ? work_find_chest(world, gatherer, true).thing : NOBODY;
        if (chest.id)
            gathering_deliver(world, gatherer, chest);
        const Entity prop = work_find_prop(world, gatherer).thing;
        if (!prop.id ||
            (float)load_of(world, gatherer) >= kind_of(world, gatherer)->duties.load_limit)
            return;
        seconds -= time_to_gather(world, gatherer, prop);
        if (seconds < 0)
            return;
        break_prop(world, gatherer, prop);
    }
}
