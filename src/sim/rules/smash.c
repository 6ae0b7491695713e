#include "sim/rules/smash.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/reachability.h"
#include "sim/query/relations.h"
#include "sim/query/support.h"
#include "sim/rules/thinking.h"
#include "terrain/collide.h"

#define FURTHEST_LOOK 48.0f

static float gap_to_cell(const World *world, Entity creature, Entity building)
{
    const Vec2 place = flat(position_of(world, creature));
    const Body *body = GET(world, Body, building);
    const Kind *kind = kind_of_body(world, body);
    float gap =
        is_round(kind) ? vec2_distance(place, flat(body->position)) - kind->radius : INFINITY;
    for (int i = 0; i < cells_taken(kind); i++) {
        const Cell cell = cell_to_side(cell_at(flat(body->position)), side_faced(body->yaw), i);
        gap = min_float(gap, vec2_distance(place, cell_nearest_point(cell, place)));
    }
    return gap - kind_of(world, creature)->radius;
}

bool smash_can_reach(const World *world, Entity creature, Entity building)
{
    const float arms_length = 1;
    return is_alive(world, building) &&
           gap_to_cell(world, creature, building) <=
               min_float(kind_of(world, creature)->weapon.attack_range, arms_length) + 0.05f;
}

// What is round closes cells as a rock does. A beacon is not to be broken, as it has no recipe.
static Entity breakable_in(const World *world, Cell cell)
{
    const unsigned flags = terrain_flags(world->terrain, cell);
    if (flags & CELL_FENCED)
        return HAS(world, Feature, barrier_in(world, cell)) ? NOBODY : barrier_in(world, cell);
    if (flags & CELL_SOLID)
        SOLIDS_EACH (link, world->terrain, cell) {
            const Entity solid = ecs_in_slot(&world->ecs, link->solid.slot);
            if (HAS(world, Piece, solid) && kind_of(world, solid)->item.recipe.count > 0)
                return solid;
        }
    return NOBODY;
}

// The first piece that its body would brush on the straight way to a place.
static Entity first_in_the_way(const Actor *actor, Vec2 goal, float furthest)
{
    const World *world = actor->world;
    const Vec2 way = vec2_limit(vec2_sub(goal, actor_place(actor)), furthest);
    const float width = (float)body_class(actor->kind->radius, false).span / 2;
    const int steps = 1 + (int)(2 * vec2_length(way));
    for (int step = 0; step <= steps; step++) {
        const Vec2 point = vec2_along(actor_place(actor), way, (float)step / (float)steps);
        const Area brushed = area_around(point, width);
        Entity nearest = NOBODY;
        float least = width;
        AREA_EACH (cell, brushed) {
            const float distance = vec2_distance(point, cell_nearest_point(cell, point));
            if (distance < least && breakable_in(world, cell).id) {
                nearest = breakable_in(world, cell);
                least = distance;
            }
        }
        if (nearest.id || terrain_flags(world->terrain, cell_at(point)) &
                              closed_to_creatures(actor->kind->gait.swims))
            return nearest;
    }
    return NOBODY;
}

Entity smash_prop_of(const World *world, Entity target)
{
    const Entity root = HAS(world, Body, target) && height_over_ground(world, target) > 1
                            ? support_under(world, target)
                            : NOBODY;
    return root.id && space_of(world, root).level == 0 ? root : NOBODY;
}

void smash_list_struck(const World *world, Entity creature, Entity building, Entities *struck)
{
    ARRAY_PUSH(*struck, building);
    if (!smash_prop_of(world, GET(world, Mind, creature)->target).id)
        return;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Entity next = piece_at(
            world, cell_along(space_of(world, building).cell, direction, 1), CELL_SLOT_STANDING);
        if (next.id && is_bearer(kind_of(world, next)))
            ARRAY_PUSH(*struck, next);
    }
}

// Whatever is between it and that comes first.
static Entity undermine(const Actor *actor, Entity root)
{
    const Vec2 place = flat(position_of(actor->world, root));
    const Entity between = first_in_the_way(actor, place, FURTHEST_LOOK);
    const bool can_get_there = find_standing_spot(actor->world, actor->entity,
                                                  reachable_region(actor->world, actor->entity),
                                                  place, actor->kind->radius + 1.5f, &(Vec2){0});
    return between.id || !can_get_there ? between : root;
}

// In a battle, one that is stuck in the queue for a gap batters the wall beside it.
static Entity choose_obstacle(const Actor *actor)
{
    enum { PATIENCE = 3 * TICK_RATE };
    const Vec2 target = flat(actor->mind->last_known);
    if (actor->mind->thwarted_since != NEVER) {
        const Entity root = smash_prop_of(actor->world, actor->mind->target);
        return root.id ? undermine(actor, root) : first_in_the_way(actor, target, FURTHEST_LOOK);
    }
    if (actor->route->stalled < PATIENCE ||
        !is_at_war_with(actor->world, actor->entity, actor->mind->target))
        return NOBODY;
    const Entity piece = first_in_the_way(actor, target, 1);
    return smash_can_reach(actor->world, actor->entity, piece) ? piece : NOBODY;
}

bool smash_through(Actor *actor, float speed)
{
    const World *world = actor->world;
    Mind *mind = actor->mind;
    if (actor->kind->pursuit.smash_damage == 0 || ROW_COUNT(world, Piece) == 0 ||
        !is_alive(world, mind->target))
        return false;
    // It keeps at one piece until that falls, and only then sees whether the way is open.
    if (!HAS(world, Piece, mind->obstacle) || !is_alive(world, mind->obstacle) ||
        (GET(world, Piece, mind->obstacle)->open &&
         smash_prop_of(actor->world, actor->mind->target).id != mind->obstacle.id))
        mind->obstacle = choose_obstacle(actor);
    if (!mind->obstacle.id)
        return false;
    const Vec2 place = flat(position_of(world, mind->obstacle));
    if (smash_can_reach(world, actor->entity, mind->obstacle)) {
        actor_face(actor, place);
        actor->intent->attack = true;
        mind->thwarted_since = NEVER;
        mind->planned_at = NEVER;
        mind->sensed_at = world->tick; // it knows who is behind the wall
        mind->last_known = position_of(world, mind->target);
    } else if (seconds_since_planning(actor) >= actor->kind->pursuit.repath_interval) {
        // It does not despair while it is getting nearer.
        const bool gets_on = !actor->route->arrived && actor->route->stalled < TICK_RATE;
        if (mind->thwarted_since == NEVER || gets_on)
            mind->thwarted_since = world->tick;
        actor_go_to(actor,
                    vec2_along(place, vec2_unit(vec2_sub(actor_place(actor), place)),
                               actor->kind->radius + 0.8f),
                    speed);
    }
    return true;
}
