// Mothers and their young.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/reachability.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

#define FURTHEST_FROM_MOTHER 5.5f // a gap, in metres
#define AT_HEEL 2.0f
#define ALARM_TIME 1.5f

Verdict test_young(Actor *actor)
{
    const Life *life = actor_life(actor);
    return life ? decided_by(RULE_YOUNG, life->stages_left > 0, KEY(life.grow_time))
                : verdict(RULE_LIVES, false);
}

// One that is catching up goes on until it is close.
Verdict test_strayed(Actor *actor)
{
    const World *world = actor->world;
    const Entity mother = mother_of(world, actor->entity);
    const float most =
        actor->node->actions & ACTION_BIT(DO_FOLLOW) ? AT_HEEL : FURTHEST_FROM_MOTHER;
    return about(mother, verdict(RULE_STRAYED, mother.id && gap_to(actor, mother) > most &&
                                                   reachable_region(world, actor->entity) ==
                                                       reachable_region(world, mother)));
}

// Whatever found the danger has given her the target.
Verdict test_young_in_danger(Actor *actor)
{
    const Life *life = actor_life(actor);
    return about_target(
        actor, verdict(RULE_YOUNG_IN_DANGER,
                       life && seconds_since(actor->world, life->defends_at) < ALARM_TIME &&
                           life->defends_at >= actor->machine->entered && has_target(actor)));
}

bool do_defend(Actor *actor)
{
    const float replan_time = 0.3f;
    if (!has_target(actor))
        return false;
    const bool in_reach = test_in_reach(actor).holds;
    if (in_reach)
        actor_confront(actor);
    else if (actor->intent->going != GOING_TO || seconds_since_planning(actor) >= replan_time)
        actor_go_to(actor, target_place(actor), actor->kind->gait.run_speed);
    actor->intent->attack = in_reach;
    return true;
}

void end_swinging(Actor *actor)
{
    GET(actor->world, Swing, actor->entity)->pending = false;
}
