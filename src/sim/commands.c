#include "sim/commands.h"

#include <string.h>

#include "sim/anatomy.h"
#include "sim/death.h"
#include "sim/occupancy.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/survival/building.h"
#include "sim/systems/systems.h"

#define STEEPEST_LOOK 90.0f

typedef ARRAY(Vec2) Points;

Entity world_find_label(const World *world, const char *label)
{
    for (int row = 0; row < ROW_COUNT(world, Label); row++)
        if (strcmp(ROWS(world, Label)[row].text, label) == 0)
            return OWNER(world, Label, row);
    return NOBODY;
}

static bool check_on_map(const World *world, Vec2 point, Error *error)
{
    const Terrain *terrain = world->terrain;
    if (point.x >= 0 && point.z >= 0 && point.x <= (float)terrain->width &&
        point.z <= (float)terrain->depth)
        return true;
    return FAIL(error, "%g %g is off the map; the range is 0 to %d for X and 0 to %d for Z",
                (double)point.x, (double)point.z, terrain->width, terrain->depth);
}

static Region region_at(World *world, const Kind *kind, Vec2 point)
{
    const NavMap *map = nav_map(world->nav, body_class(kind->radius, kind->swims));
    Cell start;
    return nav_start(world->nav, map, point, &start) ? nav_region(map, start) : NO_REGION;
}

static bool find_spot(World *world, const SpawnOrder *order, Region region, Random *random,
                      Vec2 *spot)
{
    enum { TRIES = 300 };
    const Kind *kind = config_kind(world->config, order->kind);
    for (int i = 0; i < TRIES && order->spread > 0; i++) {
        *spot = placement_random(world->terrain, random, order->centre, order->spread);
        if (placement_fits(world, kind, *spot) &&
            (region == NO_REGION || region_at(world, kind, *spot) == region))
            return true;
    }
    return placement_nearest(world, kind, order->centre, spot);
}

static Solid stand_in(const Kind *kind, const Points *spots, int index)
{
    return (Solid){.centre = spots->items[index],
                   .radius = kind->radius,
                   .owner = UINT32_MAX - (uint32_t)index};
}

// Finds every spot before anything is created. Solids keep each other out, so each gets a stand-in
// for the while.
static bool find_spots(World *world, const SpawnOrder *order, Random *random, Points *spots)
{
    const Kind *kind = config_kind(world->config, order->kind);
    Vec2 spot;
    const bool keep_together = order->connected && role_in(kind->role, FOR_CREATURES) &&
                               placement_nearest(world, kind, order->centre, &spot);
    const Region region = keep_together ? region_at(world, kind, spot) : NO_REGION;
    while (spots->count < order->count) {
        const bool same_again = spots->count > 0 && order->spread == 0 && !kind->solid;
        if (!same_again && !find_spot(world, order, region, random, &spot))
            break;
        ARRAY_PUSH(*spots, spot);
        if (kind->solid)
            terrain_add_solid(world->terrain, stand_in(kind, spots, spots->count - 1));
    }
    for (int i = 0; kind->solid && i < spots->count; i++)
        terrain_remove_solid(world->terrain, stand_in(kind, spots, i));
    world->terrain->changed.count = 0;
    return spots->count == order->count;
}

// Buildings take the free cells nearest to the centre, ring by ring.
static bool find_cells(const World *world, const SpawnOrder *order, Points *spots)
{
    enum { WIDEST_RING = 40 };
    const Kind *kind = config_kind(world->config, order->kind);
    const Cell centre = cell_at(order->centre);
    const Vec2 player = flat(position_of(world, world->player));
    for (int ring = 0; ring <= WIDEST_RING; ring++) {
        const Area square = {{centre.x - ring, centre.z - ring},
                             {centre.x + ring, centre.z + ring}};
        AREA_EACH (cell, square) {
            const bool on_player = (fills_cell(kind) || kind->solid) &&
                                   vec2_distance(player, cell_nearest_point(cell, player)) <
                                       kind_of(world, world->player)->radius;
            if (spots->count < order->count &&
                max_int(abs(cell.x - centre.x), abs(cell.z - centre.z)) == ring && !on_player &&
                !building_objection(world, kind, cell))
                ARRAY_PUSH(*spots, cell_centre(cell));
        }
    }
    return spots->count == order->count;
}

static void give_label(World *world, Entity entity, const char *label)
{
    ecs_remove(&world->ecs, COLUMN_Label, world_find_label(world, label));
    string_copy(ADD(world, Label, entity)->text, NAME_SIZE, label);
}

bool command_spawn(World *world, const SpawnOrder *order, Entities *spawned, Error *error)
{
    const char *name = config_name(world->config, order->kind);
    if (order->count > ecs_room(&world->ecs))
        return FAIL(error, "the limit is %d entities, which leaves room for %d more", MAX_ENTITIES,
                    ecs_room(&world->ecs));
    if (!check_on_map(world, order->centre, error))
        return false;
    Random random = world->random;
    Points spots = {0};
    const bool is_building = config_kind(world->config, order->kind)->role == ROLE_BUILDING;
    const bool placed =
        (is_building ? find_cells(world, order, &spots)
                     : find_spots(world, order, &random, &spots)) ||
        FAIL(error,
             "there is room for %d %s near %g %g, not %d; try open ground, or a wider spread",
             spots.count, name, (double)order->centre.x, (double)order->centre.z, order->count);
    if (placed) {
        world->random = random;
        if (is_building)
            building_trample(world, config_kind(world->config, order->kind), spots.items,
                             spots.count);
        for (int i = 0; i < spots.count; i++) {
            const float yaw = order->has_yaw ? order->yaw : random_between(&world->random, 0, 360);
            const Entity entity =
                is_building ? building_raise(world, order->kind, cell_at(spots.items[i]), yaw)
                            : spawn_entity(world, order->kind, spots.items[i], yaw);
            if (i == 0 && order->label)
                give_label(world, entity, order->label);
            ARRAY_PUSH(*spawned, entity);
        }
        spawn_flush(world);
        if (is_building || config_kind(world->config, order->kind)->solid)
            placement_free_the_trapped(world);
        navigation_system(world);
    }
    ARRAY_FREE(spots);
    return placed;
}

int command_kill(World *world, const Entities *victims, bool clear)
{
    int count = 0;
    ARRAY_EACH (const Entity, victim, *victims) {
        const bool alive = is_alive(world, *victim);
        const bool vanishes = clear || !HAS(world, Health, *victim);
        count += alive;
        if (alive && vanishes)
            world_publish(world, *victim, (Event){.type = EVENT_DEATH});
        if (is_player(world, *victim) && alive)
            GET(world, Player, *victim)->harm = HARM_NONE;
        if (vanishes)
            spawn_remove(world, *victim);
        else if (alive)
            death_befall(world, *victim);
    }
    world->sprouts.count = clear ? 0 : world->sprouts.count;
    spawn_flush(world);
    navigation_system(world);
    return count;
}

bool command_teleport(World *world, Vec2 point, Error *error)
{
    if (!check_on_map(world, point, error))
        return false;
    if (!vec2_is_zero(vec2_sub(point, flat(position_of(world, world->player)))))
        placement_put_player(world, point);
    return true;
}

void command_look(World *world, float yaw, float pitch)
{
    GET(world, Body, world->player)->yaw = angle_wrap(yaw);
    GET(world, Player, world->player)->pitch = clamp(pitch, -STEEPEST_LOOK, STEEPEST_LOOK);
}

void command_press(World *world, Action action)
{
    Player *player = GET(world, Player, world->player);
    player->tapped |= ~player->held & 1U << action;
    player->held |= 1U << action;
}

void command_release(World *world, Action action)
{
    GET(world, Player, world->player)->held &= ~(1U << action);
}

void command_god(World *world, bool on)
{
    GET(world, Player, world->player)->god = on;
}

void command_noclip(World *world, bool on)
{
    GET(world, Player, world->player)->noclip = on;
    if (!on)
        placement_free_the_trapped(world);
}

void command_time(World *world, int32_t clock)
{
    world->time.clock = clock;
}
