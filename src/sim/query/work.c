#include "sim/query/work.h"

#include "sim/data/inventory.h"
#include "sim/query/pieces.h"
#include "sim/query/reachability.h"
#include "terrain/ray.h"

#define FURTHEST_LOOK 100.0f // whatever its gather_range
#define ARMS_LENGTH 1.1f     // the least reach that a walk to a cell's middle can be sure of

static float reach_to(const World *world, Entity gatherer, Entity thing)
{
    const Kind *kind = kind_of(world, gatherer);
    return kind->radius + kind_of(world, thing)->radius +
           clamp(kind->weapon.attack_range, ARMS_LENGTH, 2);
}

bool work_is_in_reach(const World *world, Entity gatherer, Entity prop)
{
    return is_alive(world, prop) &&
           vec2_distance(flat(position_of(world, gatherer)), flat(position_of(world, prop))) <=
               reach_to(world, gatherer, prop);
}

static bool is_walled_off(const World *world, Vec2 from, Vec2 to)
{
    CellWalk walk = cell_walk(from, to);
    while (cell_walk_next(&walk))
        if (terrain_flags(world->terrain, walk.cell) & CELL_WALL ||
            (terrain_flags(world->terrain, walk.cell) & CELL_FENCED &&
             is_walling(kind_standing_in(world, (Space){walk.cell, 0}))))
            return true;
    return false;
}

// Takes it in place of `best` if it is nearer, and can be got at. It stands as close as it can.
static void consider(const World *world, Entity gatherer, Region region, Entity thing, Errand *best)
{
    const Vec2 from = flat(position_of(world, gatherer));
    const Vec2 place = flat(position_of(world, thing));
    const float reach = reach_to(world, gatherer, thing) - 0.1f; // with a little to spare
    const float closer = reach - 0.4f;
    Vec2 stance;
    if (best->thing.id &&
        vec2_distance(from, place) >= vec2_distance(from, flat(position_of(world, best->thing))))
        return;
    if ((find_standing_spot(world, gatherer, region, place, closer, &stance) ||
         find_standing_spot(world, gatherer, region, place, reach, &stance)) &&
        !is_walled_off(world, stance, place))
        *best = (Errand){thing, stance};
}

Errand work_find_prop(const World *world, Entity gatherer)
{
    const Duties *duties = &kind_of(world, gatherer)->duties;
    const Vec2 post = flat(GET(world, Home, gatherer)->position);
    const Area near =
        area_overlap(area_around(post, min_float(duties->gather_range, FURTHEST_LOOK)),
                     terrain_area(world->terrain));
    const Region region = reachable_region(world, gatherer);
    Errand best = {0};
    AREA_EACH (cell, near) {
        if (!(terrain_flags(world->terrain, cell) & CELL_SOLID))
            continue;
        SOLIDS_EACH (link, world->terrain, cell) {
            const Entity prop = ecs_in_slot(&world->ecs, link->solid.slot);
            const Kind *kind = kind_of(world, prop);
            if (cell_equal(cell, cell_at(link->solid.centre)) && kind->role == ROLE_PROP &&
                is_alive(world, prop) && list_has(&duties->gathers, (int)kind->tag) &&
                vec2_distance(link->solid.centre, post) <= duties->gather_range)
                consider(world, gatherer, region, prop, &best);
        }
    }
    return best;
}

static bool has_room(const World *world, Entity chest, const Inventory *load)
{
    if (!HAS(world, Inventory, chest))
        return true;
    Inventory after = *GET(world, Inventory, chest);
    for (int slot = 0; load && slot < STORAGE_SLOTS; slot++)
        if (load->counts[slot] > 0 &&
            inventory_add(world->config, &after, inventory_get(load, slot)).count <
                load->counts[slot])
            return true;
    return false;
}

Errand work_find_chest(const World *world, Entity gatherer, bool with_room)
{
    const Vec2 post = flat(GET(world, Home, gatherer)->position);
    const Region region = reachable_region(world, gatherer);
    Errand best = {0};
    ARRAY_EACH (const Entity, chest, world->stations.all)
        if (HAS(world, Piece, *chest) && is_alive(world, *chest) && !HAS(world, Level, *chest) &&
            kind_of(world, *chest)->building.purpose == PURPOSE_CHEST &&
            vec2_distance(flat(position_of(world, *chest)), post) <=
                kind_of(world, gatherer)->duties.chest_range &&
            (!with_room || has_room(world, *chest, FIND(world, Inventory, gatherer))))
            consider(world, gatherer, region, *chest, &best);
    return best;
}
