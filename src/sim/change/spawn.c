#include "sim/change/spawn.h"

#include "sim/change/dormancy.h"
#include "sim/change/intent.h"
#include "sim/change/life.h"
#include "sim/change/machine.h"
#include "sim/change/occupancy.h"
#include "sim/change/piece_forms.h"
#include "sim/change/relocate.h"
#include "sim/change/stations.h"
#include "sim/change/support.h"
#include "sim/data/inventory.h"
#include "sim/query/combat.h"
#include "sim/query/placement.h"
#include "sim/query/selection.h"
#include "sim/query/sites.h"

static void start_player(World *world, Entity entity, const Kind *kind)
{
    world_seat_players(world, ROW_COUNT(world, Player));
    Actor actor = actor_of(world, entity);
    const KindId tool = config_find_kind(world->config, kind->survival.starting_tool, FOR_TOOLS);
    actor.player->grounded = true;
    if (tool != NO_SECTION)
        inventory_set(GET(world, Inventory, entity), 0, (Stack){tool, 1, 0});
    machine_start(world->charts->player, actor.machine, &actor);
    machine_start(world->charts->player_action, &actor.player->action, &actor);
}

static void start_creature(World *world, Entity entity, const Kind *kind)
{
    Actor actor = actor_of(world, entity);
    actor.mind->random = (Random){random_next(&world->random)};
    nav_map(world->nav, body_class_of(kind)); // now, and not in a tick
    GET(world, Turn, entity)->thinks_at = world->tick + (Tick)(entity.id % THINK_INTERVAL);
    actor_halt(&actor);
    // Dated a tick back, so that it is free to change state in its first one.
    *actor.machine = (Machine){start_state(kind), world->tick - 1};
    actor.mind->arriving = true;
    life_match(world, entity);
}

void spawn_complete(World *world, Entity entity)
{
    const ColumnSet columns = components_of(kind_of(world, entity)->role);
    const Body body = *GET(world, Body, entity);
    const bool had_home = HAS(world, Home, entity);
    if (columns >> COLUMN_Mind & 1U && !HAS(world, Mind, entity))
        component_add_archetype(&world->ecs, entity);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (columns >> column & 1U && !ecs_has(&world->ecs, column, entity))
            component_add(&world->ecs, column, entity);
    if (!had_home && HAS(world, Home, entity))
        *GET(world, Home, entity) = (Home){body.position, body.yaw};
}

void spawn_equip(World *world, Entity entity)
{
    const Kind *kind = kind_of(world, entity);
    spawn_complete(world, entity);
    occupancy_enter(world, entity, kind);
    if (HAS(world, Drop, entity)) {
        GET(world, Drop, entity)->dropped_at = world->tick;
        GET(world, Drop, entity)->landed = true;
    }
    if (HAS(world, Hazard, entity))
        GET(world, Hazard, entity)->began = world->tick;
    if (HAS(world, Piece, entity)) {
        GET(world, Piece, entity)->fuel = kind->item.fuel;
        stations_note(world, entity);
        if (is_loose(kind) && !HAS(world, Inventory, entity))
            ADD(world, Inventory, entity);
    }
    if (kind->role == ROLE_PLAYER)
        start_player(world, entity, kind);
    else if (HAS(world, Mind, entity))
        start_creature(world, entity, kind);
}

Entity spawn_entity(World *world, KindId kind, Vec2 place, float yaw)
{
    const Entity entity = ecs_create(&world->ecs);
    const float y = placement_height(world->terrain, config_kind(world->config, kind), place);
    *ADD(world, Body, entity) =
        (Body){.position = at_height(place, y), .yaw = angle_wrap(yaw), .kind = kind};
    spawn_equip(world, entity);
    return entity;
}

// Or taking a tower off its plot and putting it back would be quicker than letting it reload.
static void start_reloading(World *world, Entity upgrade)
{
    const KindId move = move_of(world->config, kind_of(world, upgrade));
    if (move != NO_SECTION)
        GET(world, Piece, upgrade)->ready_at =
            tick_after(world, config_kind(world->config, move)->move.cooldown);
}

Entity spawn_piece(World *world, KindId kind, vec3s position, float yaw, int level)
{
    const Entity entity = ecs_create(&world->ecs);
    *ADD(world, Body, entity) = (Body){.position = position, .yaw = angle_wrap(yaw), .kind = kind};
    if (level > 0)
        ADD(world, Level, entity)->number = level;
    spawn_equip(world, entity);
    if (HAS(world, Piece, entity) && is_upgrade(kind_of(world, entity)))
        start_reloading(world, entity);
    return entity;
}

void spawn_remove(World *world, Entity entity)
{
    if (HAS(world, Piece, entity))
        support_note_gap(world, entity);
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
    ARRAY_PUSH(world->new_drops, (NewDrop){.stack = stack,
                                           .position = source,
                                           .flight = at_height(drift, rise),
                                           .shot_by = NO_SECTION});
}

// A building that is dropped lies there wrapped up, as the plain [item].
static void create_drop(World *world, const NewDrop *pending)
{
    const bool is_item = role_in(config_kind(world->config, pending->stack.item)->role, FOR_ITEMS);
    const KindId kind =
        is_item ? pending->stack.item : config_find(world->config, role_names[ROLE_ITEM]);
    const Entity item =
        spawn_entity(world, kind, flat(pending->position), yaw_of(flat(pending->flight)));
    GET(world, Body, item)->position = pending->position;
    *GET(world, Drop, item) = (Drop){.flight = pending->flight,
                                     .dropped_at = world->tick,
                                     .stack = pending->stack,
                                     .shot_by = pending->shot_by,
                                     .draw = pending->draw,
                                     .thrown = pending->thrown};
    if (pending->owner.id)
        ADD(world, Ownership, item)->owner = pending->owner;
}

// Neighbours of a piece that has gone may close round someone. Creatures that stood on a ground
// floor come down.
static void settle_buildings(World *world)
{
    Area unfloored = NO_AREA;
    ARRAY_EACH (const Gap, gap, world->gaps)
        if (gap->space.level == 0 && !gap->was_bearer)
            unfloored =
                area_union(unfloored, area_grown((Area){gap->space.cell, gap->space.cell}, 1));
    support_check_gaps(world);
    if (world->fixtures->changed.count == 0)
        return;
    relocate_the_trapped(world, area_union(unfloored, piece_forms_update(world)));
}

void spawn_flush(World *world)
{
    ecs_flush(&world->ecs);
    settle_buildings(world);
    for (int i = 0; i < world->new_drops.count && ecs_room(&world->ecs) > 0; i++)
        create_drop(world, &world->new_drops.items[i]);
    world->new_drops.count = 0;
}

void spawn_restart_lost_states(World *world)
{
    for (int row = 0; row < creature_count(world); row++) {
        Actor actor = actor_of(world, creature_in_row(world, row));
        if (brain_state(actor.kind->mind, actor.machine->state))
            continue;
        machine_put(&actor, is_alive(world, actor.entity) ? start_state(actor.kind) : STATE_DEAD,
                    RULE_STATE_GONE);
        actor.machine->entered--; // so that it is free to change state in its first tick
        dormancy_rouse(world, actor.entity);
    }
}
