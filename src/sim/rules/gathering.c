// Breaking rocks and trees, and carrying what they give to a chest.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/companions.h"
#include "sim/query/work.h"
#include "sim/rules/thinking.h"

#define RETHINK_TIME 1.0f
#define UNLOADING_TIME 0.6f

Reading measure_load(const Actor *actor)
{
    return (Reading){.value = (float)load_of(actor->world, actor->entity), .rule = RULE_LOAD};
}

static bool has_work_in_hand(const Actor *actor)
{
    return is_alive(actor->world, actor->mind->obstacle) &&
           !HAS(actor->world, Piece, actor->mind->obstacle);
}

Verdict test_sees_work(Actor *actor)
{
    const Entity prop = has_work_in_hand(actor) ? actor->mind->obstacle
                                                : work_find_prop(actor->world, actor->entity).thing;
    return about(prop, decided_by(RULE_SEES_WORK, prop.id != 0, KEY(duties.gather_range)));
}

Verdict test_finds_chest(Actor *actor)
{
    const Entity chest = work_find_chest(actor->world, actor->entity, false).thing;
    return about(chest, decided_by(RULE_FINDS_CHEST, chest.id != 0, KEY(duties.chest_range)));
}

Verdict test_chest_has_room(Actor *actor)
{
    const Entity chest = work_find_chest(actor->world, actor->entity, true).thing;
    return about(chest, verdict(RULE_CHEST_ROOM, chest.id != 0));
}

// It squeezes past whoever stands about in its way.
static void set_out(Actor *actor, Errand errand)
{
    actor_go_to(actor, errand.stance, actor->kind->gait.walk_speed);
    actor->intent->insists = true;
}

static bool is_due_to_rethink(const Actor *actor)
{
    return seconds_since_planning(actor) >= RETHINK_TIME;
}

bool do_gather(Actor *actor)
{
    const World *world = actor->world;
    Mind *mind = actor->mind;
    if (!has_work_in_hand(actor) ||
        (!work_is_in_reach(world, actor->entity, mind->obstacle) &&
         actor_has_stopped(actor, RETHINK_TIME) && is_due_to_rethink(actor))) {
        const Errand errand = work_find_prop(world, actor->entity);
        mind->obstacle = errand.thing;
        if (!errand.thing.id)
            return false;
        set_out(actor, errand);
    }
    if (work_is_in_reach(world, actor->entity, mind->obstacle) && actor_has_stopped(actor, 0.2f)) {
        actor_face(actor, flat(position_of(world, mind->obstacle)));
        actor->intent->attack = fabsf(angle_between(actor->body->yaw, actor->intent->yaw)) < 30;
    }
    return true;
}

void end_gather(Actor *actor)
{
    end_swinging(actor);
    actor->mind->obstacle = NOBODY;
}

bool do_deliver(Actor *actor)
{
    const World *world = actor->world;
    const Errand errand = work_find_chest(world, actor->entity, true);
    if (!errand.thing.id || load_of(world, actor->entity) == 0)
        return false;
    if (!work_is_in_reach(world, actor->entity, errand.thing) ||
        (vec2_distance(actor_place(actor), errand.stance) > 0.5f &&
         !actor_has_stopped(actor, 0.2f))) {
        if (actor->intent->going != GOING_TO || is_due_to_rethink(actor))
            set_out(actor, errand);
        return true;
    }
    if (actor->intent->going == GOING_TO)
        actor->mind->planned_at = world->tick;
    actor_face(actor, flat(position_of(world, errand.thing)));
    if (seconds_since_planning(actor) >= UNLOADING_TIME)
        actor_defer(actor, (Deferred){.type = DEFER_DELIVERY, .chest = errand.thing});
    return true;
}

Verdict busy_deliver(Actor *actor)
{
    return provided(test_finds_chest(actor), test_chest_has_room(actor));
}
