#include "sim/spawn.h"

#include "sim/anatomy.h"
#include "sim/brains/brains.h"
#include "sim/inventory.h"
#include "sim/placement.h"

static const Health unhurt = {.struck_at = NEVER, .died_at = NEVER};

static void start_player(World *world, Entity entity, const Kind *kind)
{
    world->player = entity;
    Actor actor = actor_of(world, entity);
    actor.player->tool = config_find(world->config, kind->starting_tool);
    actor.player->grounded = true;
    inventory_add(GET(world, Inventory, entity), actor.player->tool, 1);
    machine_start(&player_chart, actor.machine, &actor);
    machine_start(&player_action_chart, &actor.player->action, &actor);
}

static void start_creature(World *world, Entity entity, const Kind *kind)
{
    Actor actor = actor_of(world, entity);
    actor.mind->random = (Random){random_next(&world->random)};
    actor.mind->thinks_at = world->tick + (Tick)(entity.id % THINK_INTERVAL);
    actor_stand(&actor, actor.body->yaw);
    machine_start(&brain_of(kind->role)->chart, actor.machine, &actor);
}

void spawn_complete(World *world, Entity entity)
{
    const uint32_t columns = components_of(kind_of(world, entity)->role);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (columns >> column & 1U && !ecs_has(&world->ecs, column, entity))
            component_add(&world->ecs, column, entity);
}

// Adds everything but the Body.
static void equip(World *world, Entity entity)
{
    const Body body = *GET(world, Body, entity);
    const Kind *kind = config_kind(world->config, body.kind);
    spawn_complete(world, entity);
    if (kind->solid)
        terrain_add_solid(world->terrain, solid_of(entity, &body, kind));
    if (HAS(world, Drop, entity))
        *GET(world, Drop, entity) = (Drop){.dropped_at = world->tick, .landed = true};
    if (HAS(world, Home, entity))
        *GET(world, Home, entity) = (Home){body.position, body.yaw};
    if (kind->role == ROLE_PLAYER)
        start_player(world, entity, kind);
    else if (HAS(world, Mind, entity))
        start_creature(world, entity, kind);
}

Entity spawn_entity(World *world, KindId kind, Vec2 place, float yaw)
{
    const Entity entity = ecs_create(&world->ecs);
    const float y = placement_height(world->terrain, config_kind(world->config, kind), place);
    *ADD(world, Body, entity) = (Body){at_height(place, y), angle_wrap(yaw), kind};
    equip(world, entity);
    return entity;
}

void spawn_remove(World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    if (kind->solid)
        terrain_remove_solid(world->terrain, solid_of(entity, GET(world, Body, entity), kind));
    ecs_destroy_later(&world->ecs, entity);
}

void spawn_flush(World *world)
{
    ecs_flush(&world->ecs);
    for (int i = 0; i < world->births.count && ecs_room(&world->ecs) > 0; i++) {
        const Birth *birth = &world->births.items[i];
        const Entity item =
            spawn_entity(world, birth->kind, flat(birth->position), yaw_of(flat(birth->flight)));
        GET(world, Body, item)->position = birth->position;
        *GET(world, Drop, item) = (Drop){birth->flight, world->tick, false};
    }
    world->births.count = 0;
}

static void refit_shape(World *world, Entity entity, const Kind *old)
{
    const Kind *kind = kind_of(world, entity);
    const Body *body = GET(world, Body, entity);
    if (old->solid)
        terrain_remove_solid(world->terrain, solid_of(entity, body, old));
    if (old->role == kind->role) {
        if (kind->solid)
            terrain_add_solid(world->terrain, solid_of(entity, body, kind));
        return;
    }
    // A species that now extends another family starts life afresh.
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (column != COLUMN_Body && column != COLUMN_Label)
            ecs_remove(&world->ecs, column, entity);
    equip(world, entity);
}

void spawn_refit(World *world, const Config *previous)
{
    bool any = false;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const KindId id = ROWS(world, Body)[row].kind;
        const Kind *old = config_kind(previous, id);
        const Kind *kind = config_kind(world->config, id);
        if (old->role == kind->role && old->solid == kind->solid && old->swims == kind->swims &&
            old->radius == kind->radius && old->height == kind->height)
            continue;
        refit_shape(world, OWNER(world, Body, row), old);
        if (HAS(world, Route, OWNER(world, Body, row)))
            *GET(world, Route, OWNER(world, Body, row)) = (Route){.wanted = true};
        any = true;
    }
    if (!any)
        return;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++)
        if (!HAS(world, Machine, ROWS(world, Mind)[row].target))
            ROWS(world, Mind)[row].target = NOBODY;
    placement_free_the_trapped(world);
}

void spawn_revive_player(World *world)
{
    const Home home = *GET(world, Home, world->player);
    *GET(world, Health, world->player) = unhurt;
    GET(world, Body, world->player)->yaw = home.yaw;
    GET(world, Player, world->player)->pitch = 0;
    placement_put_player(world, flat(home.position));
}
