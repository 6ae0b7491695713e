#include "sim/systems/armies.h"

#include "sim/query/relations.h"

enum { FEWEST_IN_ARMY = 40, MOST_ARMIES = 12 };

// Turns come at this interval, in ticks, or at a part of it when there are many armies.
enum { TURN_INTERVAL = TICK_RATE / 2, SHORTEST_INTERVAL = TURN_INTERVAL / 3 };

// The field takes in this much ground round the army and its nearest enemy. One that is too thinly
// spread has no throng to avoid.
enum { MARGIN = 24, SPARE_NODES = 128 * 128, NODES_PER_MEMBER = 48 };

typedef struct Army {
    const Faction *faction;
    const Kind *kind; // of one member
    KindId species;
} Army;

static bool is_enemy(const Kind *kind, const Faction *faction)
{
    return opposes(kind, &kind->stance.attacked, faction->band, faction->team);
}

static bool has_enemies(const World *world, const Kind *kind)
{
    FACTIONS_EACH (faction, world->factions)
        if (is_enemy(kind, faction))
            return true;
    return false;
}

// Adds those of a faction to so many armies, and returns how many there then are.
static int list_armies(const World *world, const Faction *faction, Army armies[MOST_ARMIES],
                       int count)
{
    if (faction->members.count - faction->disengaged < FEWEST_IN_ARMY)
        return count;
    int engaged[MAX_SECTIONS] = {0};
    ARRAY_EACH (const Neighbour, member, faction->members) {
        engaged[member->kind] += member->is_engaged;
        if (!member->is_engaged || engaged[member->kind] != FEWEST_IN_ARMY || count == MOST_ARMIES)
            continue;
        const Kind *kind = kind_of(world, ecs_in_slot(&world->ecs, member->slot));
        if (kind->mind->traits & TRAIT_FIGHTS && has_enemies(world, kind))
            armies[count++] = (Army){.faction = faction, .kind = kind, .species = member->kind};
    }
    return count;
}

// False if it is too large to be worth it.
static bool find_window(const World *world, const Army *army, Area *window)
{
    Bounds bounds = NO_BOUNDS;
    int count = 0;
    ARRAY_EACH (const Neighbour, member, army->faction->members)
        if (member->is_engaged && member->kind == army->species) {
            bounds_take_in(&bounds, member->position);
            count++;
        }
    const Vec2 middle = vec2_scale(vec2_add(bounds.low, bounds.high), 0.5f);
    Candidate nearest = {.squared = square(2 * MAX_WORLD_SIZE), .slot = -1};
    FACTIONS_EACH (faction, world->factions)
        if (is_enemy(army->kind, faction))
            faction_find_nearest(faction, middle, -1, nearest.squared, &nearest, 1);
    if (nearest.slot < 0)
        return false;
    bounds_take_in(&bounds, flat(position_of(world, ecs_in_slot(&world->ecs, nearest.slot))));
    *window = area_overlap(
        (Area){area_around(bounds.low, MARGIN).low, area_around(bounds.high, MARGIN).high},
        terrain_area(world->terrain));
    return (window->high.x - window->low.x) * (window->high.z - window->low.z) <=
           SPARE_NODES + NODES_PER_MEMBER * count;
}

// One that is on the move is less in the way than one that stands.
static void add_the_throng(const World *world, const Army *army, const Grid *grid,
                           CrowdField *field)
{
    const float least_share = 0.2f;
    const float per_speed = 1 / max_float(army->kind->gait.walk_speed, 0.1f);
    for (int row = 0; row < creature_count(world); row++) {
        const Body *body = &CREATURES(world, Body)[row];
        const Vec2 place = grid_space(grid, flat(body->position));
        if (!area_contains(field->window, cell_at(place)) ||
            CREATURES(world, Machine)[row].state == STATE_DEAD)
            continue;
        const float radius = kind_of_body(world, body)->radius;
        const float reach = ceilf(radius + army->kind->radius);
        const float speed = vec2_length(flat(CREATURES(world, Motion)[row].velocity));
        const float share = square(radius / reach) * max_float(1 - speed * per_speed, least_share);
        crowd_field_add_crowding(field, area_around(place, reach - 0.5f),
                                 (int)(share * FULL_CROWDING + 0.5f));
    }
}

void armies_plan_route(World *world)
{
    ArmyRoute *army_route = &world->army_route;
    army_route->is_planned = false;
    if (world->tick % SHORTEST_INTERVAL != 0)
        return;
    Army armies[MOST_ARMIES];
    int count = 0;
    FACTIONS_EACH (faction, world->factions)
        count = list_armies(world, faction, armies, count);
    const int interval = count <= 3 ? TURN_INTERVAL : SHORTEST_INTERVAL;
    Area window;
    if (count == 0 || world->tick % interval != 0)
        return;
    const Army *army = &armies[world->tick / interval % count];
    if (!find_window(world, army, &window))
        return;

    army_route->is_planned = true;
    army_route->kind = army->species;
    army_route->team = army->faction->team;
    army_route->body = body_class_of(army->kind);
    const Grid *grid = &nav_map(world->nav, army_route->body)->grid;
    crowd_field_begin(&army_route->field, grid, window);
    FACTIONS_EACH (faction, world->factions)
        for (int i = 0; i < faction->members.count && is_enemy(army->kind, faction); i++)
            crowd_field_add_goal(&army_route->field, grid,
                                 grid_cell_at(grid, faction->members.items[i].position));
    add_the_throng(world, army, grid, &army_route->field);
    crowd_field_spread(&army_route->field, grid);
}
