#include "sim/spawn.h"

#include "sim/anatomy.h"
#include "sim/brains/brains.h"
#include "sim/occupancy.h"
#include "sim/placement.h"
#include "sim/survival/inventory.h"

static void start_player(World *world, Entity entity, const Kind *kind)
{
    world->player = entity;
    Actor actor = actor_of(world, entity);
    const KindId tool = config_find_kind(world->config, kind->starting_tool, FOR_TOOLS);
    actor.player->grounded = true;
    if (tool != NO_SECTION)
        inventory_set(GET(world, Inventory, entity), 0, (Stack){tool, 1, 0});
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
    occupancy_enter(world, entity, kind);
    if (HAS(world, Drop, entity)) {
        GET(world, Drop, entity)->dropped_at = world->tick;
        GET(world, Drop, entity)->landed = true;
    }
    if (HAS(world, Piece, entity))
        GET(world, Piece, entity)->fuel = kind->fuel;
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
    occupancy_leave(world, entity, kind_of(world, entity));
    if (HAS(world, Health, entity) && is_alive(world, entity))
        GET(world, Health, entity)->died_at = world->tick; // so that nothing else removes it too
    ecs_destroy_later(&world->ecs, entity);
}

void spawn_drop(World *world, Stack stack, vec3s source)
{
    if (stack.count == 0)
        return;
    const Vec2 direction = yaw_direction(random_between(&world->random, 0, 360));
    const Vec2 drift = vec2_scale(direction, random_between(&world->random, 0.6f, 1.9f));
    const float rise = random_between(&world->random, 3, 5);
    ARRAY_PUSH(world->births, (Birth){stack, source, at_height(drift, rise), NO_SECTION, false});
}

// A building that is dropped lies there wrapped up, as the plain [item].
static void give_birth(World *world, const Birth *birth)
{
    const bool is_item = role_in(config_kind(world->config, birth->stack.item)->role, FOR_ITEMS);
    const KindId kind =
        is_item ? birth->stack.item : config_find(world->config, role_names[ROLE_ITEM]);
    const Entity item =
        spawn_entity(world, kind, flat(birth->position), yaw_of(flat(birth->flight)));
    GET(world, Body, item)->position = birth->position;
    *GET(world, Drop, item) =
        (Drop){birth->flight, world->tick, birth->stack, birth->shot_by, false, birth->thrown};
}

void spawn_flush(World *world)
{
    ecs_flush(&world->ecs);
    for (int i = 0; i < world->births.count && ecs_room(&world->ecs) > 0; i++)
        give_birth(world, &world->births.items[i]);
    world->births.count = 0;
}

static void refit_shape(World *world, Entity entity, const Kind *old)
{
    const Kind *kind = kind_of(world, entity);
    occupancy_leave(world, entity, old);
    if (old->role == kind->role) {
        occupancy_enter(world, entity, kind);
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
            old->shape == kind->shape && old->radius == kind->radius && old->height == kind->height)
            continue;
        refit_shape(world, OWNER(world, Body, row), old);
        if (HAS(world, Route, OWNER(world, Body, row)))
            *GET(world, Route, OWNER(world, Body, row)) = (Route){.wanted = true};
        any = true;
    }
    if (!any)
        return;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        Mind *mind = &ROWS(world, Mind)[row];
        mind->target = HAS(world, Machine, mind->target) ? mind->target : NOBODY;
        mind->obstacle = HAS(world, Piece, mind->obstacle) ? mind->obstacle : NOBODY;
    }
    placement_free_the_trapped(world);
}

void spawn_revive_player(World *world)
{
    const Tick grace = 2 * TICK_RATE; // in case what killed them is waiting
    const float least_need = FULL_NEED / 2;
    const Home home = *GET(world, Home, world->player);
    Player *player = GET(world, Player, world->player);
    *GET(world, Health, world->player) = (Health){.struck_at = NEVER, .died_at = NEVER};
    // A bed faces where it was built from, which is open.
    GET(world, Body, world->player)->yaw =
        is_alive(world, player->bed) ? GET(world, Body, player->bed)->yaw : home.yaw;
    player->selected = 0;
    player->pitch = 0;
    player->stamina = player->breath = FULL_NEED;
    player->hunger = max_float(player->hunger, least_need);
    player->thirst = max_float(player->thirst, least_need);
    player->harmed_at = world->tick + grace;
    player->harm = HARM_NONE;
    if (is_alive(world, player->bed))
        player->spared_until = world->tick + ticks_in(kind_of(world, world->player)->waking_grace);
    placement_put_player(world, flat(is_alive(world, player->bed) ? position_of(world, player->bed)
                                                                  : home.position));
}
