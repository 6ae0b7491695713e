#include "sim/change/intent.h"

void actor_stand(Actor *actor, float yaw)
{
    *actor->intent = (Intent){.going = GOING_NOWHERE, .yaw = angle_wrap(yaw)};
}

void actor_halt(Actor *actor)
{
    actor_stand(actor, actor->body->yaw);
}

void actor_face(Actor *actor, Vec2 point)
{
    const Vec2 towards = vec2_sub(point, actor_place(actor));
    actor_stand(actor, vec2_is_zero(towards) ? actor->body->yaw : yaw_of(towards));
}

void actor_go_along(Actor *actor, Vec2 direction, float speed, float yaw)
{
    *actor->intent = (Intent){.going = GOING_ALONG, .aim = direction, .speed = speed, .yaw = yaw};
}

// One that is already on its way keeps to its old corners until the new ones are ready. It keeps
// them for good if the destination has moved little for how far off it is.
void actor_go_to(Actor *actor, Vec2 destination, float speed)
{
    if (actor->intent->going != GOING_TO)
        *actor->route = (Route){0};
    *actor->intent = (Intent){.going = GOING_TO, .aim = destination, .speed = speed};
    const float slight = 0.15f;
    const Route *route = actor->route;
    const float moved = vec2_distance(destination, cell_centre(waypoint_cell(route->planned_for)));
    actor->route->wanted |= route->next == route->count ||
                            moved + 1 > slight * vec2_distance(destination, actor_place(actor));
    actor->route->arrived = false;
    actor->mind->planned_at = actor->world->tick;
}

bool actor_struggles(const Actor *actor)
{
    const float a_while = 4;
    return actor->circumstances & IF_LIVING &&
           seconds_since(actor->world, actor_life(actor)->milestone_at) >= a_while;
}

bool actor_is_held_up(const Actor *actor, float patience)
{
    return actor->intent->going == GOING_TO &&
           (seconds_in(actor->route->stalled) >= patience || actor_struggles(actor));
}

bool actor_has_stopped(const Actor *actor, float patience)
{
    return actor->intent->going != GOING_TO || actor->route->arrived ||
           actor_is_held_up(actor, patience);
}

void actor_confront(Actor *actor)
{
    actor->mind->last_known = position_of(actor->world, actor->mind->target);
    actor->mind->sensed_at = actor->world->tick;
    actor_face(actor, flat(actor->mind->last_known));
}

void actor_cease_attack(Actor *actor)
{
    if (actor->intent->attack && !actor->mind->obstacle.id &&
        actor->mind->thwarted_since == NEVER) {
        actor->intent->attack = false;
        actor->mind->planned_at = NEVER;
    }
}

bool actor_press_on(Actor *actor)
{
    const float last_stretch = 3;
    const float patience = 2;
    Mind *mind = actor->mind;
    if (actor->intent->going != GOING_TO)
        return false;
    actor->intent->insists = vec2_distance(actor->intent->aim, actor_place(actor)) > last_stretch;
    mind->far_at =
        actor->intent->insists ? actor->world->tick : max_int(mind->far_at, mind->planned_at);
    if (seconds_since(actor->world, mind->far_at) <
        patience + last_stretch / max_float(actor->intent->speed, 0.1f))
        return true;
    actor_halt(actor);
    return false;
}
