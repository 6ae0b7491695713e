#include "sim/change/summon.h"

#include <string.h>

#include "sim/change/building.h"
#include "sim/change/individual.h"
#include "sim/change/navigation.h"
#include "sim/change/spatial_order.h"
#include "sim/change/spawn.h"
#include "sim/data/batch.h"
#include "sim/query/aim.h"
#include "sim/query/building.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "terrain/collide.h"

// An order's places and amounts, worked out.
typedef struct Scatter {
    KindId kind;
    int count;
    Vec2 centre;
    float spread;
    bool connected; // only where they could walk to from the centre
    bool has_yaw;   // or else each faces at random
    float yaw;
    const char *label;
    const Individuality *individuality;
    const Kind *shape; // the kind with those values
} Scatter;

typedef ARRAY(Vec2) Points;

static Region region_at(World *world, const Kind *kind, Vec2 point)
{
    const NavMap *map = nav_map(world->nav, body_class(kind->radius, kind->gait.swims));
    Cell start;
    return nav_start(world->nav, map, point, &start) ? nav_region(map, start) : NO_REGION;
}

static bool find_spot(World *world, const Scatter *scatter, Region region, Random *random,
                      Vec2 *spot)
{
    enum { TRIES = 300 };
    const Kind *kind = scatter->shape;
    for (int i = 0; i < TRIES && scatter->spread > 0; i++) {
        *spot = placement_random(world->terrain, random, scatter->centre, scatter->spread);
        if (placement_fits(world, kind, *spot) &&
            (region == NO_REGION || region_at(world, kind, *spot) == region))
            return true;
    }
    vec3s nearest;
    const bool found = placement_find(world, kind, ARRIVAL_PUT, scatter->centre, &nearest);
    *spot = flat(nearest);
    return found;
}

static Solid stand_in(const Kind *kind, const Points *spots, int index)
{
    return (Solid){.centre = spots->items[index],
                   .radius = kind->radius,
                   .owner = UINT32_MAX - (uint32_t)index};
}

// Finds every spot before anything is created. Solids keep each other out, so each gets a stand-in
// for the while.
static bool find_spots(World *world, const Scatter *scatter, Random *random, Points *spots)
{
    const Kind *kind = scatter->shape;
    vec3s middle;
    const bool keep_together = scatter->connected && role_in(kind->role, FOR_CREATURES) &&
                               placement_find(world, kind, ARRIVAL_PUT, scatter->centre, &middle);
    const Region region = keep_together ? region_at(world, kind, flat(middle)) : NO_REGION;
    Vec2 spot = scatter->centre;
    while (spots->count < scatter->count) {
        const bool same_again = spots->count > 0 && scatter->spread == 0 && !kind->solid;
        if (!same_again && !find_spot(world, scatter, region, random, &spot))
            break;
        ARRAY_PUSH(*spots, spot);
        if (kind->solid)
            terrain_add_solid(world->terrain, stand_in(kind, spots, spots->count - 1));
    }
    for (int i = 0; kind->solid && i < spots->count; i++)
        terrain_remove_solid(world->terrain, stand_in(kind, spots, i));
    world->terrain->changed.count = 0;
    return spots->count == scatter->count;
}

static bool has_player(const World *world, Cell cell)
{
    PLAYERS_EACH (who, world) {
        const Vec2 place = flat(position_of(world, who));
        if (vec2_distance(place, cell_nearest_point(cell, place)) < kind_of(world, who)->radius)
            return true;
    }
    return false;
}

// Buildings take the free cells nearest to the centre, ring by ring.
static bool find_cells(const World *world, const Scatter *scatter, Points *spots)
{
    enum { WIDEST_RING = 40 };
    const Kind *kind = scatter->shape;
    const Cell centre = cell_at(scatter->centre);

    for (int ring = 0; ring <= WIDEST_RING; ring++) {
        const Area square = {{centre.x - ring, centre.z - ring},
                             {centre.x + ring, centre.z + ring}};
        AREA_EACH (cell, square) {

            if (spots->count < scatter->count &&
                max_int(abs(cell.x - centre.x), abs(cell.z - centre.z)) == ring &&
                !building_objection(world, kind, cell) &&
                !((fills_cell(kind) || kind->solid) && has_player(world, cell)))
                ARRAY_PUSH(*spots, cell_centre(cell));
        }
    }
    return spots->count == scatter->count;
}

static void give_label(World *world, Entity entity, const char *label)
{
    ecs_remove(&world->ecs, COLUMN_Label, entity_named(world, label));
    string_copy(ADD(world, Label, entity)->text, NAME_SIZE, label);
}

static Entity create_one(World *world, const Scatter *scatter, Vec2 spot)
{
    const float yaw = scatter->has_yaw ? scatter->yaw : random_between(&world->random, 0, 360);
    if (scatter->shape->role == ROLE_BUILDING)
        return building_raise(world, scatter->kind, cell_at(spot), yaw);
    const Entity entity = spawn_entity(world, scatter->kind, spot, yaw);
    individuality_give(world, entity, scatter->individuality);
    if (scatter->shape->gait.swims)
        GET(world, Body, entity)->position.y =
            placement_height(world->terrain, scatter->shape, spot);
    return entity;
}

static Area area_of(const Points *spots)
{
    Bounds bounds = NO_BOUNDS;
    ARRAY_EACH (const Vec2, spot, *spots)
        bounds_take_in(&bounds, *spot);
    return (Area){cell_at(bounds.low), cell_at(bounds.high)};
}

static bool create(World *world, const Scatter *scatter, Entities *spawned, Error *error)
{
    const char *name = config_name(world->config, scatter->kind);
    if (scatter->count > ecs_room(&world->ecs))
        return FAIL(error, "the limit is %d entities, which leaves room for %d more", MAX_ENTITIES,
                    ecs_room(&world->ecs));
    if (!placement_check_on_map(world, scatter->centre, error))
        return false;
    Random random = world->random;
    Points spots = {0};
    const bool is_building = scatter->shape->role == ROLE_BUILDING;
    const bool placed =
        (is_building ? find_cells(world, scatter, &spots)
                     : find_spots(world, scatter, &random, &spots)) ||
        FAIL(error,
             "there is room for %d %s near %g %g, not %d; try open ground, or a wider spread",
             spots.count, name, (double)scatter->centre.x, (double)scatter->centre.z,
             scatter->count);
    if (placed) {
        world->random = random;
        if (is_building)
            building_trample(world, scatter->shape, spots.items, spots.count);
        for (int i = 0; i < spots.count; i++) {
            const Entity entity = create_one(world, scatter, spots.items[i]);
            if (i == 0 && scatter->label[0])
                give_label(world, entity, scatter->label);
            ARRAY_PUSH(*spawned, entity);
        }
        spawn_flush(world);
        if (is_building || scatter->shape->solid)
            building_settle(world, scatter->shape, area_of(&spots));
        navigation_repair(world);
        if (role_in(scatter->shape->role, FOR_CREATURES) && spots.count > awake_count(world) / 8)
            spatial_order_restore(world);
    }
    ARRAY_FREE(spots);
    return placed;
}

// Where the crosshair meets something, just on the player's side; at the sky, a few steps ahead.
static Vec2 crosshair_spot(const World *world, Entity who, float room)
{
    const float steps_ahead = 8;
    const Body *player = GET(world, Body, who);
    const Vec2 ahead = yaw_direction(player->yaw);
    const Aim aim = aim_cast(world, who, CROSSHAIR_REACH, AIM_AT_STRIKABLE);
    if (aim.met && aim.tag == TAG_GROUND &&
        !(terrain_flags(world->terrain, cell_at(flat(aim.point))) & CELL_DEEP))
        return flat(aim.point);
    if (aim.met && aim.tag != TAG_GROUND)
        return vec2_along(flat(aim.point), ahead, -0.01f);
    const float distance =
        aim.met ? vec2_distance(flat(aim.point), flat(player->position)) : steps_ahead + room;
    const Footprint scout = {0.2f, CELL_OUTSIDE | CELL_WALL, INFINITY};
    return collide_slide(world->terrain, scout, flat(player->position),
                         vec2_scale(ahead, distance));
}

// Several at the crosshair, or several solids anywhere, get as much room as they need.
static Scatter work_out(const World *world, Entity who, const SpawnOrder *order)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const Body *author = GET(world, Body, who);
    const bool aimed = order->place == SPAWN_AT_CROSSHAIR;
    Scatter scatter = {.kind = order->kind,
                       .count = order->count,
                       .centre = order->point,
                       .spread = order->has_spread ? order->spread : 0,
                       .has_yaw = order->has_yaw,
                       .yaw = order->yaw,
                       .label = order->label};
    if (order->count > 1 && !order->has_spread && (aimed || kind->solid)) {
        scatter.spread = placement_room_for(kind, order->count);
        scatter.connected = true;
    }
    if (order->place == SPAWN_AHEAD)
        scatter.centre =
            vec2_along(flat(author->position), yaw_direction(author->yaw), order->distance);
    if (aimed)
        scatter.centre = crosshair_spot(world, who, scatter.spread);
    if (aimed && !order->has_yaw && order->count == 1) {
        scatter.has_yaw = true;
        scatter.yaw = author->yaw + 180;
    }
    return scatter;
}

bool summon(World *world, Entity who, const SpawnOrder *order, Entities *spawned, Error *error)
{
    if (order->label[0] && player_named(world, order->label).id)
        return FAIL(error, "\"%s\" is a player's name; choose another", order->label);
    Individuality individuality = {0};
    Scatter scatter = work_out(world, who, order);
    if (!individuality_read(world, who, order->kind, order->with, &individuality, error))
        return false;
    scatter.individuality = &individuality;
    scatter.shape = individuality_prepare(world, order->kind, &individuality, error);
    return scatter.shape && create(world, &scatter, spawned, error);
}
