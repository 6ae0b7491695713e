#include "sim/step.h"

#include "sim/change/dormancy.h"
#include "sim/change/navigation.h"
#include "sim/change/reconfigure.h"
#include "sim/change/spawn.h"
#include "sim/systems/systems.h"

// A state lasts at least a tick, so a wish to respawn that came with the death has to wait.
static void forget_taps(World *world)
{
    PLAYERS_EACH (who, world) {
        const bool just_died = GET(world, Health, who)->died_at == world->tick;
        GET(world, Player, who)->tapped &= just_died ? 1U << ACTION_RESPAWN : 0;
    }
}

void world_step(World *world)
{
    census_system(world);
    influence_system(world);
    player_system(world);
    think_system(world);
    movement_system(world);
    wings_system(world);
    upstairs_system(world);
    path_system(world);
    hands_system(world);
    swing_system(world);
    ranged_system(world);
    hazard_system(world);
    use_system(world);
    drop_system(world);
    station_system(world);
    damage_system(world);
    places_system(world);
    collapse_system(world);
    summons_system(world);
    needs_system(world);
    party_system(world);
    lives_system(world);
    companions_system(world);
    sightings_system(world);
    wildlife_system(world);
    sleep_system(world);
    growth_system(world);
    quest_system(world);
    spawn_flush(world);
    navigation_repair(world);
    row_order_system(world);
    forget_taps(world);
    world->tick++;
}

Misfits world_reconfigure(World *world, Config *config)
{
    Config *previous = world->config;
    world->config = config;
    const Misfits misfits = reconfigure_entities(world, previous);
    dormancy_flush(world);
    dormancy_reconsider(world);
    world->stations.are_current = false;
    config_free(previous);
    navigation_repair(world);
    return misfits;
}
