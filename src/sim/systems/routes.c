#include "sim/systems/routes.h"

#include "sim/query/minds.h"
#include "sim/query/relations.h"
#include "sim/systems/movers.h"

enum { WORK_PER_ROUTE = 4, METRES_PER_WORK = 12 };

#define LENGTHS_UNLED 3.0f
#define ELBOW_ROOM 0.5f

// How much of a shared field's path becomes a route at one time.
enum { FLOW_CELLS = 24 };

// One that has stalled for this long may be making for a node behind too narrow a gap.
enum { STALL_TO_SQUEEZE = TICK_RATE };

// From further off than this, a chaser in a crowd does not look for a straight line first.
#define FLOW_FIRST_DISTANCE 24.0f

typedef struct Planner {
    const Nav *nav;
    const NavMap *map;
    const CrowdIndex *crowd;
    int32_t slot;
    Route *route;
    Vec2 from, to;
    float radius;
    int work;
} Planner;

static bool can_walk(Planner *planner, Vec2 from, Vec2 to)
{
    planner->work += 1 + (int)min_float(vec2_distance(from, to), 64) / METRES_PER_WORK;
    return grid_line_is_open(&planner->map->grid, planner->radius, from, to);
}

static void begin_route(Planner *planner)
{
    *planner->route = (Route){.stalled = planner->route->stalled,
                              .veer = planner->route->veer,
                              .planned_for = waypoint_of(cell_at(planner->to))};
}

// False if the route is full.
static bool add_corner(Planner *planner, Cell corner, Vec2 *anchor)
{
    Route *route = planner->route;
    route->partial = route->count == ROUTE_LENGTH;
    if (!route->partial)
        route->corners[route->count++] = waypoint_of(corner);
    *anchor = grid_point(&planner->map->grid, corner);
    return !route->partial;
}

static bool is_held_up_by_neighbour(const Planner *planner)
{
    const Route *route = planner->route;
    if (route->veer == 0 && (route->stalled == 0 || route->stalled >= STALL_TO_REST))
        return false;
    CrowdQuery near = crowd_query(planner->crowd, planner->from, planner->radius + ELBOW_ROOM);
    for (CrowdBody other; crowd_next(&near, &other);)
        if (other.slot != planner->slot)
            return true;
    return false;
}

// One that edges round a neighbour in a gap brushes its side, so a fresh route begins with a step
// back. If it took that it would go round and round, and never come to wait its turn.
static void skip_step_back(Planner *planner)
{
    Route *route = planner->route;
    const Grid *grid = &planner->map->grid;
    int near = 0;
    while (near < route->count &&
           vec2_distance(grid_point(grid, waypoint_cell(route->corners[near])), planner->from) < 1)
        near++;
    if (near == 0 || (near == route->count && route->partial))
        return;
    const Vec2 last = grid_point(grid, waypoint_cell(route->corners[near - 1]));
    const Vec2 beyond =
        near < route->count ? grid_point(grid, waypoint_cell(route->corners[near])) : planner->to;
    if (vec2_dot(vec2_sub(last, planner->from), vec2_sub(beyond, last)) < 0 &&
        is_held_up_by_neighbour(planner))
        route->next = (uint8_t)near;
}

// The cell furthest along a leg that can be walked to straight from the anchor, given that its
// start can and its end cannot.
static Cell last_in_view(Planner *planner, Vec2 anchor, Cell start, Cell end)
{
    const Cell step = {sign_int(end.x - start.x), sign_int(end.z - start.z)};
    int seen = 0;
    for (int hidden = max_int(abs(end.x - start.x), abs(end.z - start.z)); hidden - seen > 1;) {
        const int middle = (seen + hidden) / 2;
        const Cell cell = {start.x + step.x * middle, start.z + step.z * middle};
        if (can_walk(planner, anchor, grid_point(&planner->map->grid, cell)))
            seen = middle;
        else
            hidden = middle;
    }
    return (Cell){start.x + step.x * seen, start.z + step.z * seen};
}

// Keeps only the turns that cannot be cut across, so that a route does not look like a grid.
static void pull_tight(Planner *planner, const Path *path)
{
    const int last = path->turns.count - 1;
    Vec2 anchor = planner->from;
    for (int i = 0; i <= last; i++) {
        if (i == last && !planner->route->ends_short && can_walk(planner, anchor, planner->to))
            return;
        if (i < last &&
            can_walk(planner, anchor, grid_point(&planner->map->grid, path->turns.items[i + 1])))
            continue;
        const Cell turn = path->turns.items[i];
        if (!add_corner(planner,
                        i < last ? last_in_view(planner, anchor, turn, path->turns.items[i + 1])
                                 : turn,
                        &anchor))
            return;
    }
}

// The same for a path given cell by cell: each corner is about the furthest in a straight line.
static void follow_flow(Planner *planner, const Flow *flow, Cell start)
{
    const Grid *grid = &planner->map->grid;
    Cell cells[FLOW_CELLS + 1] = {start};
    const int last = flow_follow(flow, grid, start, cells + 1, FLOW_CELLS);
    Vec2 anchor = planner->from;
    begin_route(planner);
    for (int at = -1; at < last;) {
        int stride = last - at;
        while (stride > 1 && !can_walk(planner, anchor, grid_point(grid, cells[at + stride])))
            stride = stride * 3 / 5;
        at += stride;
        if (!add_corner(planner, cells[at], &anchor))
            break;
    }
    planner->route->partial = true;
    skip_step_back(planner);
}

static void follow_search(Planner *planner, Search *search, Cell start)
{
    const Grid *grid = &planner->map->grid;
    const Cell end = nav_approach(planner->map, start, planner->to);
    const Path *path = nav_path(search, planner->map, start, end);
    begin_route(planner);
    planner->work += path->work;
    planner->route->ends_short = !cell_equal(end, grid_cell_at(grid, planner->to));
    // One that has passed the last node and is pressing on does not go back to it.
    const bool past_the_end = planner->route->ends_short && path->length < 2 &&
                              vec2_distance(planner->from, planner->to) <=
                                  vec2_distance(grid_point(grid, end), planner->to);
    if (!past_the_end)
        pull_tight(planner, path);
    skip_step_back(planner);
}

static Planner planner_for(World *world, int row)
{
    const Body *body = &CREATURES(world, Body)[row];
    const Kind *kind = kind_of_body(world, body);
    return (Planner){.nav = world->nav,
                     .map = nav_map(world->nav, body_class_of(kind)),
                     .crowd = &world->crowd,
                     .slot = creature_in_row(world, row).slot,
                     .route = &CREATURES(world, Route)[row],
                     .from = flat(body->position),
                     .to = CREATURES(world, Intent)[row].aim,
                     .radius = kind->radius,
                     .work = WORK_PER_ROUTE};
}

// With none, it can only press straight on.
static bool find_start(Planner *planner, Cell *start)
{
    const float squeezed = planner->route->stalled >= STALL_TO_SQUEEZE ? planner->radius : 0;
    if (nav_start_wedged(planner->nav, planner->map, planner->from, squeezed, start))
        return true;
    begin_route(planner);
    planner->route->ends_short = true;
    return false;
}

// The number of the field that leads to its target, or -1.
static int32_t flow_for(const World *world, int row, const NavMap *map)
{
    const Entity target = CREATURES(world, Mind)[row].target;
    const Kind *kind = kind_of_body(world, &CREATURES(world, Body)[row]);
    return is_player(world, target) &&
                   state_traits(kind, CREATURES(world, Machine)[row].state) & TRAIT_FIGHTS
               ? player_number(world, target) * BODY_CLASSES + body_class_index(map->grid.body)
               : -1;
}

static void note_use(Outbox *outbox, int32_t flow, bool waits)
{
    if (outbox->flow_uses.count == 0 ||
        outbox->flow_uses.items[outbox->flow_uses.count - 1].flow != flow)
        ARRAY_PUSH(outbox->flow_uses, (FlowUse){.flow = flow});
    FlowUse *use = &outbox->flow_uses.items[outbox->flow_uses.count - 1];
    use->asked++;
    use->waiting += waits;
}

// Within a few lengths of its target it goes straight for that.
static bool may_be_led(const World *world, int row)
{
    const Body *body = &CREATURES(world, Body)[row];
    const Intent *intent = &CREATURES(world, Intent)[row];
    const Mind *mind = &CREATURES(world, Mind)[row];
    const Kind *kind = kind_of_body(world, body);
    return intent->going == GOING_TO &&
           vec2_distance(intent->aim, flat(body->position)) >
               kind->weapon.attack_range + LENGTHS_UNLED * 2 * kind->radius &&
           state_traits(kind, CREATURES(world, Machine)[row].state) & TRAIT_FIGHTS &&
           mind->thwarted_since == NEVER && !mind->obstacle.id &&
           is_at_war_with(world, creature_in_row(world, row), mind->target);
}

// Its corners keep close to the way, as a short cut would lead back into the throng.
void route_follow_army(World *world, int row)
{
    enum { MOST_CELLS = 18, CELLS_PER_LEG = 3, WISHES_MET = 6 };
    const ArmyRoute *army_route = &world->army_route;
    if (CREATURES(world, Body)[row].kind != army_route->kind)
        return;
    Planner planner = planner_for(world, row);
    const Grid *grid = &planner.map->grid;
    Cell cells[MOST_CELLS];
    Cell start;
    if (kind_of_body(world, &CREATURES(world, Body)[row])->stance.team != army_route->team ||
        grid->body.swims != army_route->body.swims || !may_be_led(world, row) ||
        !nav_start(planner.nav, planner.map, planner.from, &start))
        return;
    const int wanted =
        min_int(2 * CELLS_PER_LEG + (int)(1.5f * CREATURES(world, Intent)[row].speed), MOST_CELLS);
    const int count = crowd_field_follow(&army_route->field, start, cells, wanted);
    if (count == 0)
        return;
    begin_route(&planner);
    Vec2 anchor = planner.from;
    for (int at = -1; at < count - 1;) {
        int stride = min_int(CELLS_PER_LEG, count - 1 - at);
        while (stride > 1 && !can_walk(&planner, anchor, grid_point(grid, cells[at + stride])))
            stride--;
        at += stride;
        if (!add_corner(&planner, cells[at], &anchor))
            break;
    }
    planner.route->partial = true;
    planner.route->led = WISHES_MET;
}

void route_plan(World *world, int row, Outbox *outbox)
{
    Route *route = &CREATURES(world, Route)[row];
    const bool is_led = route->led > 0 && route->next < route->count && may_be_led(world, row);
    route->led = is_led ? route->led - 1 : 0;
    if (is_led || CREATURES(world, Intent)[row].going != GOING_TO) {
        route->wanted = false;
        return;
    }
    Planner planner = planner_for(world, row);
    const int32_t flow = flow_for(world, row, planner.map);
    const SharedFlow *shared = flow >= 0 ? &world->flows[flow] : NULL;
    const bool flow_first =
        shared && shared->laid && vec2_distance(planner.from, planner.to) > FLOW_FIRST_DISTANCE;
    if (!flow_first && can_walk(&planner, planner.from, planner.to)) {
        begin_route(&planner);
        return;
    }
    Cell start;
    if (!find_start(&planner, &start))
        return;
    const FlowAnswer answer =
        shared ? shared_flow_ask(shared, planner.map, start, planner.to) : FLOW_NO_HELP;
    if (shared)
        note_use(outbox, flow, answer == FLOW_PENDING);
    if (answer == FLOW_READY)
        follow_flow(&planner, &shared->flow, start);
    else if (answer == FLOW_NO_HELP)
        ARRAY_PUSH(outbox->searchers, row);
}

int route_search(World *world, int row, Search *search)
{
    Planner planner = planner_for(world, row);
    Cell start;
    if (find_start(&planner, &start))
        follow_search(&planner, search, start);
    return planner.work;
}
