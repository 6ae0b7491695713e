#include "sim/restore.h"

#include "sim/change/dormancy.h"
#include "sim/change/life.h"
#include "sim/change/occupancy.h"
#include "sim/change/spawn.h"
#include "sim/change/variants.h"
#include "sim/systems/crowd_sort.h"
#include "sim/systems/systems.h"
#include "sim/validate.h"

void world_make_room(World *world, RowCounts counts)
{
    world_seat_players(world, counts.players);
    ecs_add_slots(&world->ecs, counts.slots);
    while (world->ecs.free_slots.count < counts.free_slots)
        ARRAY_PUSH(world->ecs.free_slots, 0);
    while (world->sprouts.count < counts.sprouts)
        ARRAY_PUSH(world->sprouts, (Sprout){.kind = NO_SECTION});
    while (world->places.count < counts.places)
        ARRAY_PUSH(world->places, (PlaceState){.section = NO_SECTION, .since = NEVER});
}

// Once the ground is as it should be.
static bool rebuild_the_rest(World *world)
{
    for (int i = 0; i < world->seats * BODY_CLASSES; i++)
        if ((world->flows[i].laid || world->flows[i].demand > 0) &&
            !shared_flow_rebuild(&world->flows[i],
                                 nav_map(world->nav, body_class_at(i % BODY_CLASSES))))
            return false;
    world->stations.are_current = false;
    dormancy_reconsider(world);
    census_system(world);
    crowd_sort(world);
    influence_system(world);
    return true;
}

bool world_restore(World *world, Error *error)
{
    if (!validate_entities(world, error))
        return false;
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        spawn_complete(world, OWNER(world, Body, row));
    if (!validate_contents(world, error))
        return false;
    if (!variants_rebuild(world))
        return FAIL(error, "its creatures have more different values than the limit of %d",
                    MAX_VARIANTS);
    life_match_all(world);
    spawn_restart_lost_states(world);
    dormancy_flush(world);
    occupancy_rebuild(world);
    world->terrain->changed.count = 0;
    if (world_flows_laid(world) > MOST_FLOWS_LAID)
        return FAIL(error, "it has more flow fields than the limit of %d", MOST_FLOWS_LAID);
    return rebuild_the_rest(world) || FAIL(error, "a crowd is heading for a closed cell");
}

void world_resume(World *world)
{
    variants_rebuild(world);
    occupancy_rebuild(world);
    world->terrain->changed.count = 0;
    const bool rebuilt = rebuild_the_rest(world);
    ASSERT(rebuilt);
}

World *world_begin_rollback(Config *config, World *world)
{
    World *earlier = NEW(World, 1);
    *earlier = (World){.config = config,
                       .charts = world->charts,
                       .terrain = world->terrain,
                       .nav = world->nav,
                       .fixtures = world->fixtures,
                       .workers = world->workers};
    components_declare(&earlier->ecs);
    return earlier;
}

void world_finish_rollback(World *world, World *earlier)
{
    variants_rebuild(earlier);
    occupancy_hand_over(world, earlier);
    nav_repair(earlier->nav);
    const bool rebuilt = rebuild_the_rest(earlier);
    ASSERT(rebuilt);
    earlier->events = world->events;
    world->events = (EventLog){0};
    world->terrain = NULL;
    world->nav = NULL;
    world->fixtures = NULL;
    world->workers = NULL;
    world_replace(world, earlier);
}
