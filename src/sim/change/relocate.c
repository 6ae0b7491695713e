#include "sim/change/relocate.h"

#include "sim/change/dormancy.h"
#include "sim/change/navigation.h"
#include "sim/query/anatomy.h"

void relocate_player(World *world, Entity who, Vec2 point)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, who);
    Player *player = GET(world, Player, who);
    float feet = terrain_base_height(terrain, point);
    if (!player->noclip) {
        point = (Vec2){clamp(point.x, kind->radius, (float)terrain->width - kind->radius),
                       clamp(point.z, kind->radius, (float)terrain->depth - kind->radius)};
        // On top of what is under their very centre, and beside what they only brush.
        const Footprint centre = {0.01f, 0, INFINITY};
        feet = max_float(collide_floor(terrain, centre, point), player_float_height(terrain, kind));
        Vec2 beside = point;
        if (collide_push_out(terrain, player_footprint(kind, feet), &beside))
            point = beside;
        else
            feet = INFINITY;
        feet = max_float(collide_floor(terrain, player_footprint(kind, feet), point),
                         player_float_height(terrain, kind));
    }
    GET(world, Body, who)->position = at_height(point, feet);
    *GET(world, Motion, who) = (Motion){0};
    player->pace = (Vec2){0, 0};
    player->rise = 0;
    player->grounded = true;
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
    const Grid *grid = &nav_map(world->nav, body_class(kind->radius, kind->gait.swims))->grid;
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
    *spot = way.exists ? way.to : *spot;
    return way.exists;
}

static void shift(World *world, Entity creature, vec3s to)
{
    Body *body = GET(world, Body, creature);
    if (ecs_is_dormant(&world->ecs, creature) && !glms_vec3_eqv(body->position, to))
        dormancy_rouse(world, creature);
    body->position = to;
}

static bool touches(Area area, Vec2 place, float radius)
{
    return place.x + radius >= (float)area.low.x && place.x - radius <= (float)area.high.x + 1 &&
           place.z + radius >= (float)area.low.z && place.z - radius <= (float)area.high.z + 1;
}

Misfits relocate_the_trapped(World *world, Area area)
{
    Misfits misfits = {0};
    WayOut *known = NULL;
    for (int row = 0; row < creature_count(world); row++) {
        const Body *body = &CREATURES(world, Body)[row];
        const Kind *kind = kind_of_body(world, body);
        Vec2 spot = flat(body->position);
        if (!touches(area, spot, kind->radius))
            continue;
        known = known ? known : NEW(WayOut, WAYS_SIDE * WAYS_SIDE);
        if (!find_way_out(world, kind, &spot, known) &&
            is_alive(world, creature_in_row(world, row)))
            misfits = (Misfits){misfits.count + 1, body->kind};
        shift(world, creature_in_row(world, row),
              at_height(spot, resting_height(world->terrain, kind, spot)));
    }
    free(known);
    PLAYERS_EACH (who, world) {
        const vec3s feet = position_of(world, who);
        if (!GET(world, Player, who)->noclip &&
            !collide_fits(world->terrain, player_footprint(kind_of(world, who), feet.y),
                          flat(feet)))
            relocate_player(world, who, flat(feet));
    }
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
            collide_fits(terrain, player_footprint(kind, feet.y), flat(feet)))
            continue;
        Vec2 spot = hollow ? flat(feet) : just_outside(terrain, kind, area, flat(feet));
        if (collide_nearest_fit(terrain, creature_footprint(kind->radius, kind->gait.swims), spot,
                                &spot))
            relocate_player(world, who, spot);
    }
    relocate_the_trapped(world, area_grown(area, 1));
}
