#include "sim/change/spawn_order.h"

#include <string.h>

#include "sim/change/building.h"
#include "sim/change/individual.h"
#include "sim/change/navigation.h"
#include "sim/change/spatial_order.h"
#include "sim/change/spawn.h"
#include "sim/data/batch.h"
#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/sites.h"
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
    int level;
    const Individuality *individuality;
    const Kind *values; // of the kind, with those in their place
} Scatter;

typedef ARRAY(Vec2) Points;

static Region region_at(World *world, const Kind *kind, Vec2 point)
{
    const NavMap *map = nav_map(world->nav, body_class_of(kind));
    Cell start;
    return nav_start(world->nav, map, point, &start) ? nav_region(map, start) : NO_REGION;
}

static bool find_spot(World *world, const Scatter *scatter, Region region, Random *random,
                      Vec2 *spot)
{
    enum { TRIES = 300 };
    const Kind *kind = scatter->values;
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
    const Kind *kind = scatter->values;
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

static bool has_player(const World *world, const Site *site)
{
    const float base = site->piece.position.y;
    PLAYERS_EACH (who, world) {
        const Cylinder body = cylinder_of(world, who);
        if (stands_in(world, who, site->piece.space.cell) && body.top > base &&
            body.bottom < base + site->piece.kind->height)
            return true;
    }
    return false;
}

// What is asked for off the middle of its cell is pushed against the walls there.
static Site site_for(const World *world, const Scatter *scatter, Cell cell, float yaw)
{
    const float off_centre = 0.2f;
    const Kind *kind = scatter->values;
    Layout layout = {.kind = kind,
                     .level = scatter->level,
                     .yaw = angle_wrap(90 * (float)side_faced(yaw)),
                     .hugs_walls = vec2_distance(scatter->centre, cell_centre(cell)) > off_centre &&
                                   cell_equal(cell, cell_at(scatter->centre))};
    const Vec2 offset = vec2_sub(cell_centre(cell), scatter->centre);
    const Space behind =
        space_beside((Space){cell, layout.level}, side_step(side_faced(yaw_of(offset)) + 2));
    layout.hugs_walls &= is_walling(kind_standing_in(world, behind));
    if (layout.hugs_walls && has_shape(kind, SHAPE_FURNITURE) && !scatter->has_yaw)
        layout.yaw = angle_wrap(90 * (float)side_faced(yaw_of(offset)));
    if (has_shape(kind, SHAPE_HUNG) || has_shape(kind, SHAPE_LADDER))
        layout_back_to_wall(world, &layout, cell);
    return site_alone(world, layout, cell);
}

// Buildings take the free cells nearest to the centre, ring by ring. Stairs keep clear of each
// other by taking turns.
static bool find_cells(const World *world, const Scatter *scatter, Points *spots)
{
    enum { WIDEST_RING = 40 };
    const Kind *kind = scatter->values;
    const Cell centre = cell_at(scatter->centre);
    const Cell up = side_step(side_faced(scatter->yaw));
    for (int ring = 0; ring <= WIDEST_RING; ring++) {
        const Area square = area_grown((Area){centre, centre}, ring);
        AREA_EACH (cell, square) {
            const Cell offset = {cell.x - centre.x, cell.z - centre.z};
            if (spots->count == scatter->count || max_int(abs(offset.x), abs(offset.z)) != ring ||
                (offset.x * up.x + offset.z * up.z) % cells_taken(kind) != 0)
                continue;
            const Site site = site_for(world, scatter, cell, scatter->yaw);
            if (!site.objection && !(is_obstacle(kind) && has_player(world, &site)))
                ARRAY_PUSH(*spots, cell_centre(cell));
        }
    }
    return spots->count == scatter->count;
}

// The height of the floor at a spot of an upper level, or NAN unless there is one with room for a
// body.
static float upstairs_height(const World *world, const Scatter *scatter, Vec2 spot)
{
    const Space space = {cell_at(spot), scatter->level};
    const Entity floor = piece_in(world, space, CELL_SLOT_FLOOR);
    const Entity wall = piece_in(world, space_above(space, -1), CELL_SLOT_STANDING);
    if (!floor.id && !(wall.id && is_bearer(kind_of(world, wall))))
        return NAN;
    const float height = form_of(world, floor.id ? floor : wall)->head;
    const Footprint body = climber_footprint(scatter->values, height);
    return collide_fits(world->terrain, body, spot) &&
                   collide_floor(world->terrain, body, spot) >= height
               ? height
               : NAN;
}

// At random within the spread, or else on the floor that is nearest to the centre.
static bool find_spots_upstairs(const World *world, const Scatter *scatter, Random *random,
                                Points *spots)
{
    enum { TRIES = 100, FURTHEST = 8 };
    const Area near = area_around(scatter->centre, FURTHEST);
    Vec2 nearest = scatter->centre;
    float least = isnan(upstairs_height(world, scatter, nearest)) ? INFINITY : 0;
    AREA_EACH (cell, near)
        if (vec2_distance(cell_centre(cell), scatter->centre) < least &&
            !isnan(upstairs_height(world, scatter, cell_centre(cell)))) {
            nearest = cell_centre(cell);
            least = vec2_distance(nearest, scatter->centre);
        }
    while (least < INFINITY && spots->count < scatter->count) {
        Vec2 spot = nearest;
        bool is_found = scatter->spread == 0;
        for (int i = 0; i < TRIES && !is_found; i++) {
            spot = placement_random(world->terrain, random, scatter->centre, scatter->spread);
            is_found = !isnan(upstairs_height(world, scatter, spot));
        }
        ARRAY_PUSH(*spots, is_found ? spot : nearest);
    }
    return least < INFINITY;
}

static void give_label(World *world, Entity entity, const char *label)
{
    ecs_remove(&world->ecs, COLUMN_Label, entity_named(world, label));
    string_copy(ADD(world, Label, entity)->text, NAME_SIZE, label);
}

static Entity create_one(World *world, const Scatter *scatter, Vec2 spot)
{
    const Kind *kind = scatter->values;
    const float yaw = scatter->has_yaw ? scatter->yaw : random_between(&world->random, 0, 360);
    if (kind->role == ROLE_BUILDING) {
        // Only furniture faces at random. The rest faces as if its author had put it up.
        const Site site = site_for(world, scatter, cell_at(spot),
                                   has_shape(kind, SHAPE_FURNITURE) ? yaw : scatter->yaw);
        return building_raise(world, scatter->kind, &site, NOBODY);
    }
    const Entity entity = spawn_entity(world, scatter->kind, spot, yaw);
    individuality_give(world, entity, scatter->individuality);
    vec3s *position = &GET(world, Body, entity)->position;
    if (scatter->level > 0)
        position->y = upstairs_height(world, scatter, spot);
    else if (kind->gait.swims)
        position->y = placement_height(world->terrain, kind, spot);
    if (scatter->level > 0 && kind->role == ROLE_CREATURE) {
        ADD(world, Upstairs, entity)->position = *position;
        GET(world, Home, entity)->position = *position;
    }
    return entity;
}

static Area area_of(const Points *spots)
{
    Bounds bounds = NO_BOUNDS;
    ARRAY_EACH (const Vec2, spot, *spots)
        bounds_take_in(&bounds, *spot);
    return (Area){cell_at(bounds.low), cell_at(bounds.high)};
}

// A spot for each of them. It changes nothing but `random`.
static bool find_room(World *world, const Scatter *scatter, Random *random, Points *spots,
                      Error *error)
{
    const char *name = config_name(world->config, scatter->kind);
    const double x = (double)scatter->centre.x;
    const double z = (double)scatter->centre.z;
    if (scatter->count > ecs_room(&world->ecs))
        return FAIL(error, "the limit is %d entities, which leaves room for %d more", MAX_ENTITIES,
                    ecs_room(&world->ecs));
    if (!placement_check_on_map(world, scatter->centre, error))
        return false;
    const bool is_building = scatter->values->role == ROLE_BUILDING;
    if (scatter->level > 0 && !is_building) {
        if (scatter->values->role == ROLE_PROP)
            return FAIL(error, "a %s stands only on the ground, which is level 0", name);
        return find_spots_upstairs(world, scatter, random, spots) ||
               FAIL(error, "there is no floor with room for a %s on level %d near %g %g", name,
                    scatter->level, x, z);
    }
    const bool found =
        is_building ? find_cells(world, scatter, spots) : find_spots(world, scatter, random, spots);
    return found ||
           FAIL(error,
                "there is room for %d %s near %g %g, not %d; try open ground, or a wider spread",
                spots->count, name, x, z, scatter->count);
}

static void create_all(World *world, const Scatter *scatter, const Points *spots, Entities *spawned)
{
    const Kind *kind = scatter->values;
    for (int i = 0; i < spots->count; i++) {
        const Entity entity = create_one(world, scatter, spots->items[i]);
        if (i == 0 && scatter->label[0])
            give_label(world, entity, scatter->label);
        ARRAY_PUSH(*spawned, entity);
    }
    if (kind->role == ROLE_BUILDING || kind->solid)
        building_settle(world, kind, area_of(spots));
    spawn_flush(world);
    navigation_repair(world);
    if (role_in(kind->role, FOR_CREATURES) && spots->count > awake_count(world) / 8)
        spatial_order_restore(world);
}

// A thin wall's face is within its cell, so this goes on from the middle of that, to the next.
static Vec2 out_of_wall(const World *world, Aim aim)
{
    const Vec2 middle = flat(position_of(world, aim.entity));
    const Vec2 offset = vec2_sub(flat(aim.point), middle);
    const float beyond = 0.51f;
    if (form_of(world, aim.entity)->runs_north)
        return (Vec2){middle.x + (offset.x < 0 ? -beyond : beyond), aim.point.z};
    return (Vec2){aim.point.x, middle.z + (offset.z < 0 ? -beyond : beyond)};
}

// Where the crosshair meets something, just on the player's side; at the sky, a few steps ahead.
static Vec2 crosshair_spot(const World *world, Entity who, float room)
{
    const float steps_ahead = 8;
    const Body player = player_standpoint(world, who);
    const Vec2 ahead = yaw_direction(player.yaw);
    const Aim aim =
        HAS(world, Body, who) ? aim_cast(world, who, CROSSHAIR_REACH, AIM_AT_STRIKABLE) : (Aim){0};
    if (aim.met && aim.tag == TAG_GROUND &&
        !(terrain_flags(world->terrain, cell_at(flat(aim.point))) & CELL_DEEP))
        return flat(aim.point);
    if (HAS(world, Piece, aim.entity) && is_upright(kind_of(world, aim.entity)))
        return out_of_wall(world, aim);
    if (aim.met && aim.tag != TAG_GROUND)
        return vec2_along(flat(aim.point), ahead, -0.01f);
    const float distance =
        aim.met ? vec2_distance(flat(aim.point), flat(player.position)) : steps_ahead + room;
    const Footprint scout = {.radius = 0.2f,
                             .closed = CELL_OUTSIDE | CELL_WALL | CELL_FENCED,
                             .climb = -INFINITY,
                             .head = INFINITY};
    return collide_slide(world->terrain, scout, flat(player.position), vec2_scale(ahead, distance));
}

// Several at the crosshair, or several solids anywhere, get as much room as they need.
static Scatter scatter_for(const World *world, Entity who, const SpawnOrder *order)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const Body author = player_standpoint(world, who);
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
            vec2_along(flat(author.position), yaw_direction(author.yaw), order->distance);
    if (aimed)
        scatter.centre = crosshair_spot(world, who, scatter.spread);
    if (!order->has_yaw) {
        scatter.has_yaw = aimed && order->count == 1;
        scatter.yaw = author.yaw + (has_shape(kind, SHAPE_STAIRS) ? 0.0f : 180.0f);
    }
    scatter.level = level_meant(world, kind, area_around(scatter.centre, 0), order->level);
    return scatter;
}

bool spawn_by_order(World *world, Entity who, const SpawnOrder *order, Entities *spawned,
                    Error *error)
{
    if (order->label[0] && player_named(world, order->label).id)
        return FAIL(error, "\"%s\" is a player's name; choose another", order->label);
    Individuality individuality = {0};
    Scatter scatter = scatter_for(world, who, order);
    if (!individuality_read(world, who, order->kind, order->with, &individuality, error))
        return false;
    scatter.individuality = &individuality;
    scatter.values = individuality_prepare(world, order->kind, &individuality, error);
    if (!scatter.values)
        return false;

    Random random = world->random; // a copy, so that a refusal leaves the stream as it was
    Points spots = {0};
    const bool has_room = find_room(world, &scatter, &random, &spots, error);
    if (has_room) {
        world->random = random;
        create_all(world, &scatter, &spots, spawned);
    }
    ARRAY_FREE(spots);
    return has_room;
}
