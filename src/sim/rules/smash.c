#include "sim/rules/smash.h"

#include "sim/change/intent.h"
#include "sim/query/pieces.h"
#include "sim/query/relations.h"
#include "terrain/collide.h"

#define FURTHEST_LOOK 48.0f

static float gap_to_cell(const World *world, Entity creature, Entity building)
{
    const Vec2 place = flat(position_of(world, creature));
    const Cell cell = cell_at(flat(position_of(world, building)));
    return vec2_distance(place, cell_nearest_point(cell, place)) - kind_of(world, creature)->radius;
}

bool smash_can_reach(const World *world, Entity creature, Entity building)
{
    const float arms_length = 1;
    return is_alive(world, building) &&
           gap_to_cell(world, creature, building) <=
               min_float(kind_of(world, creature)->weapon.attack_range, arms_length) + 0.05f;
}

// The first piece that its body would brush on the straight way there.
static Entity first_in_the_way(const Actor *actor, float furthest)
{
    const World *world = actor->world;
    const Vec2 way =
        vec2_limit(vec2_sub(flat(actor->mind->last_known), actor_place(actor)), furthest);
    const float width = (float)body_class(actor->kind->radius, false).span / 2;
    const int steps = 1 + (int)(2 * vec2_length(way));
    for (int step = 0; step <= steps; step++) {
        const Vec2 point = vec2_along(actor_place(actor), way, (float)step / (float)steps);
        const Area brushed = area_around(point, width);
        Entity nearest = NOBODY;
        float least = width;
        AREA_EACH (cell, brushed) {
            const float distance = vec2_distance(point, cell_nearest_point(cell, point));
            if (terrain_flags(world->terrain, cell) & CELL_BUILT && distance < least) {
                nearest = piece_at(world, cell, CELL_SLOT_STANDING);
                least = distance;
            }
        }
        if (nearest.id || terrain_flags(world->terrain, cell_at(point)) &
                              closed_to_creatures(actor->kind->gait.swims))
            return nearest;
    }
    return NOBODY;
}

// In a battle, one that is stuck in the queue for a gap batters the wall beside it.
static Entity choose_obstacle(const Actor *actor)
{
    enum { PATIENCE = 3 * TICK_RATE };
    if (actor->mind->thwarted_since != NEVER)
        return first_in_the_way(actor, FURTHEST_LOOK);
    if (actor->route->stalled < PATIENCE ||
        !is_at_war_with(actor->world, actor->entity, actor->mind->target))
        return NOBODY;
    const Entity piece = first_in_the_way(actor, 1);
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
    if (!is_alive(world, mind->obstacle) ||
        !(terrain_flags(world->terrain, cell_at(flat(position_of(world, mind->obstacle)))) &
          CELL_BUILT))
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
    } else if (seconds_since(world, mind->planned_at) >= actor->kind->pursuit.repath_interval) {
        if (mind->thwarted_since == NEVER)
            mind->thwarted_since = world->tick;
        actor_go_to(actor,
                    vec2_along(place, vec2_unit(vec2_sub(actor_place(actor), place)),
                               actor->kind->radius + 0.8f),
                    speed);
    }
    return true;
}
