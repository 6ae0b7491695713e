#include "sim/change/relocate.h"

#include "sim/change/dormancy.h"
#include "sim/change/navigation.h"
#include "sim/query/anatomy.h"
#include "sim/query/pieces.h"

static float floor_for(const Terrain *terrain, const Kind *kind, Vec2 point, float feet)
{
    return max_float(collide_floor(terrain, climber_footprint(kind, feet), point),
                     player_float_height(terrain, kind));
}

// Once they have come down, or stepped up, on to the floor there.
static bool has_room(const Terrain *terrain, const Kind *kind, Vec2 point, float feet)
{
    return collide_fits(terrain, climber_footprint(kind, floor_for(terrain, kind, point, feet)),
                        point);
}

// On the highest thing under their very centre that leaves them room, and beside what they only
// brush. Failing that, beside the building that is there, or on top of it all.
static vec3s find_footing(const Terrain *terrain, const Kind *kind, vec3s above)
{
    const float hair = 0.05f;
    const Vec2 point = flat(above);
    Vec2 beside;
    float feet;
    do {
        feet = max_float(collide_resting_place(terrain, above, INFINITY),
                         player_float_height(terrain, kind));
        beside = point;
        if (collide_push_out(terrain, climber_footprint(kind, feet), &beside) &&
            has_room(terrain, kind, beside, feet))
            return at_height(beside, floor_for(terrain, kind, beside, feet));
        above.y = feet - hair;
    } while (feet > max_float(terrain_height(terrain, point), player_float_height(terrain, kind)) +
                        hair &&
             !(terrain_flags(terrain, cell_at(point)) & CELL_SOLID));
    if (terrain_flags(terrain, cell_at(point)) & CELL_BUILT &&
        collide_nearest_fit(terrain, climber_footprint(kind, feet), point, &beside) &&
        has_room(terrain, kind, beside, feet))
        return at_height(beside, floor_for(terrain, kind, beside, feet));
    return at_height(point, floor_for(terrain, kind, point, INFINITY));
}

static void stand(World *world, Entity who, vec3s feet)
{
    Player *player = GET(world, Player, who);
    GET(world, Body, who)->position = feet;
    *GET(world, Motion, who) = (Motion){0};
    player->pace = (Vec2){0, 0};
    player->rise = 0;
    player->grounded = true;
}

void relocate_player(World *world, Entity who, vec3s above)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, who);
    if (GET(world, Player, who)->noclip) {
        stand(world, who,
              at_height(flat(above), max_float(collide_resting_place(terrain, above, 0),
                                               terrain_base_height(terrain, flat(above)))));
        return;
    }
    above.x = clamp(above.x, kind->radius, (float)terrain->width - kind->radius);
    above.z = clamp(above.z, kind->radius, (float)terrain->depth - kind->radius);
    stand(world, who, find_footing(terrain, kind, above));
}

static vec3s stepped_up(const Terrain *terrain, const Kind *kind, vec3s feet)
{
    return at_height(
        flat(feet),
        max_float(feet.y, collide_floor(terrain, climber_footprint(kind, feet.y), flat(feet))));
}

// At that height, and on what is a step higher.
static bool fits_at(const Terrain *terrain, const Kind *kind, vec3s feet)
{
    return collide_fits(terrain, climber_footprint(kind, stepped_up(terrain, kind, feet).y),
                        flat(feet));
}

static bool stand_if_room(World *world, Entity who, vec3s feet)
{
    const bool fits = fits_at(world->terrain, kind_of(world, who), feet);
    if (fits)
        stand(world, who, stepped_up(world->terrain, kind_of(world, who), feet));
    return fits;
}

// They keep to their own storey if they can: up on to what is low, or aside.
static void free_player(World *world, Entity who)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, who);
    const vec3s feet = position_of(world, who);
    if (GET(world, Player, who)->noclip ||
        (collide_fits(terrain, climber_footprint(kind, feet.y), flat(feet)) &&
         fits_at(terrain, kind, feet)))
        return;
    const float step_up = collide_floor(
        terrain, climber_footprint(kind, feet.y + kind->survival.jump_height), flat(feet));
    const bool is_built = terrain_flags(terrain, cell_at(flat(feet))) & CELL_BUILT;
    Vec2 beside = flat(feet);
    if (collide_push_out(terrain, climber_footprint(kind, feet.y), &beside) &&
        stand_if_room(world, who, at_height(beside, feet.y)))
        return;
    if (stand_if_room(world, who, at_height(flat(feet), step_up)))
        return;
    if (!is_built ||
        !collide_nearest_fit(terrain, climber_footprint(kind, feet.y), flat(feet), &beside) ||
        !stand_if_room(world, who, at_height(beside, feet.y)))
        relocate_player(world, who, at_height(flat(feet), INFINITY));
}

// The way out from deep among solids is a long search, so all of a kind in one cell share it.
typedef struct WayOut {
    const Kind *kind;
    Cell from;
    Vec2 to;
    bool exists;
} WayOut;

enum { WAYS_SIDE = 128 }; // of the table, which wraps round

static bool is_near_open_node(const void *grid, Cell cell)
{
    return grid_has_open_node(grid, area_around(grid_space(grid, cell_centre(cell)), 1));
}

// To try a spot for a giant means looking at many cells, so it tries only where it could walk.
static bool find_fit(World *world, const Kind *kind, Vec2 from, Vec2 *to)
{
    const Footprint footprint = creature_footprint(kind->radius, kind->gait.swims);
    if (kind->radius <= GIANT_RADIUS || collide_fits(world->terrain, footprint, from))
        return collide_nearest_fit(world->terrain, footprint, from, to);
    navigation_repair(world);
    const Grid *grid = &nav_map(world->nav, body_class_of(kind))->grid;
    return grid_has_open_node(grid, area_around(grid_space(grid, from), FIT_SEARCH_RADIUS + 1)) &&
           collide_nearest_fit_among(world->terrain, footprint,
                                     (CellFilter){is_near_open_node, grid}, from, to);
}

// False, with `spot` as it was, if there is none.
static bool find_way_out(World *world, const Kind *kind, Vec2 *spot, WayOut *known)
{
    const float deep = 2;
    const Cell cell = cell_at(*spot);
    WayOut *shared = &known[(cell.z & (WAYS_SIDE - 1)) * WAYS_SIDE + (cell.x & (WAYS_SIDE - 1))];
    WayOut way = *shared;
    if (way.kind != kind || !cell_equal(way.from, cell)) {
        way = (WayOut){.kind = kind, .from = cell};
        way.exists = find_fit(world, kind, *spot, &way.to);
        if (!way.exists || vec2_distance(*spot, way.to) > deep)
            *shared = way;
    }
    if (way.exists)
        *spot = way.to;
    return way.exists;
}

static void shift(World *world, Entity creature, vec3s to)
{
    Body *body = GET(world, Body, creature);
    if (ecs_is_dormant(&world->ecs, creature) && !glms_vec3_eqv(body->position, to))
        dormancy_rouse(world, creature);
    body->position = to;
}

static void free_upstairs(World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    vec3s *feet = &GET(world, Upstairs, creature)->position;
    *feet = fits_at(world->terrain, kind, *feet)
                ? stepped_up(world->terrain, kind, *feet)
                : find_footing(world->terrain, kind, raised(*feet, LEVEL_HEIGHT / 2));
    shift(world, creature, *feet);
}

static bool touches(Area area, Vec2 place, float radius)
{
    return place.x + radius >= (float)area.low.x && place.x - radius <= (float)area.high.x + 1 &&
           place.z + radius >= (float)area.low.z && place.z - radius <= (float)area.high.z + 1;
}

static bool is_decked_over(const World *world, Cell cell, float feet)
{
    const float highest_lift = 1;
    const Entity floor = piece_at(world, cell, CELL_SLOT_FLOOR);
    return floor.id && position_of(world, floor).y > feet + highest_lift;
}

// A creature is lifted on to a low floor, but would be marooned on a high one.
static Vec2 out_from_under_deck(const World *world, vec3s feet)
{
    enum { FURTHEST = 16 };
    const Cell own = cell_at(flat(feet));
    for (int steps = 1; steps <= FURTHEST && is_decked_over(world, own, feet.y); steps++)
        for (int side = 0; side < SIDES; side++) {
            const Cell cell = cell_to_side(own, side, steps);
            if (terrain_contains(world->terrain, cell) &&
                !piece_at(world, cell, CELL_SLOT_FLOOR).id)
                return cell_centre(cell);
        }
    return flat(feet);
}

Misfits relocate_the_trapped(World *world, Area area)
{
    Misfits misfits = {0};
    WayOut *known = NULL;
    for (int row = 0; area.low.x <= area.high.x && row < creature_count(world); row++) {
        const Body *body = &CREATURES(world, Body)[row];
        const Kind *kind = kind_of_body(world, body);
        Vec2 spot = flat(body->position);
        if (!touches(area, spot, kind->radius) || HAS(world, Upstairs, creature_in_row(world, row)))
            continue;
        if (!kind->gait.swims)
            spot = out_from_under_deck(world, body->position);
        if (!known)
            known = NEW(WayOut, WAYS_SIDE * WAYS_SIDE);
        if (!find_way_out(world, kind, &spot, known) &&
            is_alive(world, creature_in_row(world, row)))
            misfits = (Misfits){misfits.count + 1, body->kind};
        shift(world, creature_in_row(world, row),
              at_height(spot, resting_height(world->terrain, kind, spot)));
    }
    free(known);
    PLAYERS_EACH (who, world)
        free_player(world, who);
    for (int row = 0; row < ROW_COUNT(world, Upstairs); row++)
        free_upstairs(world, OWNER(world, Upstairs, row));
    return misfits;
}

void relocate_from_under(World *world, Entity entity)
{
    relocate_the_trapped(
        world, area_around(flat(position_of(world, entity)), kind_of(world, entity)->radius));
}

// Straight out by the nearest side that is open or, if none is, by the nearest that is on the map.
static Vec2 just_outside(const Terrain *terrain, const Kind *kind, Area area, Vec2 from)
{
    const float gap = kind->radius + 0.01f;
    const Vec2 sides[] = {{(float)area.low.x - gap, from.z},
                          {(float)area.high.x + 1 + gap, from.z},
                          {from.x, (float)area.low.z - gap},
                          {from.x, (float)area.high.z + 1 + gap}};
    Vec2 best = from;
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const bool open =
            collide_fits(terrain, creature_footprint(kind->radius, kind->gait.swims), sides[i]);
        const float cost = vec2_distance(from, sides[i]) + (open ? 0 : (float)MAX_WORLD_SIZE);
        if (cost < least && terrain_contains(terrain, cell_at(sides[i]))) {
            least = cost;
            best = sides[i];
        }
    }
    return best;
}

void relocate_out_of(World *world, Area area, bool hollow)
{
    const Terrain *terrain = world->terrain;
    for (int row = 0; !hollow && row < creature_count(world); row++) {
        const Kind *kind = kind_of(world, creature_in_row(world, row));
        Body *body = GET(world, Body, creature_in_row(world, row));
        const Vec2 place = flat(body->position);
        if (area_contains(area, cell_at(place)) &&
            !collide_fits(terrain, creature_footprint(kind->radius, kind->gait.swims), place))
            shift(world, creature_in_row(world, row),
                  at_height(just_outside(terrain, kind, area, place), body->position.y));
    }
    PLAYERS_EACH (who, world) {
        const Kind *kind = kind_of(world, who);
        const vec3s feet = position_of(world, who);
        if (GET(world, Player, who)->noclip || !area_contains(area, cell_at(flat(feet))) ||
            collide_fits(terrain, climber_footprint(kind, feet.y), flat(feet)))
            continue;
        Vec2 spot = hollow ? flat(feet) : just_outside(terrain, kind, area, flat(feet));
        if (collide_nearest_fit(terrain, creature_footprint(kind->radius, kind->gait.swims), spot,
                                &spot))
            relocate_player(world, who, at_height(spot, feet.y));
    }
    relocate_the_trapped(world, area_grown(area, 1));
}
