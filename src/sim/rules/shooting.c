// Fighting from afar. systems/ranged.c carries out what is begun here.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/ranged.h"
#include "sim/rules/thinking.h"

Verdict test_in_shot(Actor *actor)
{
    return has_target(actor)
               ? about_target(actor, can_shoot(actor->world, actor->entity, actor->mind->target))
               : verdict(RULE_NO_TARGET, false);
}

bool do_shoot(Actor *actor)
{
    Mind *mind = actor->mind;
    if (test_target_gone(actor).holds || !test_in_shot(actor).holds) {
        actor_cease_attack(actor);
        return false;
    }
    // While it has a shot, it needs no way there.
    mind->thwarted_since = NEVER;
    mind->obstacle = NOBODY;
    actor_confront(actor);
    actor->intent->attack = true;
    return true;
}

void effect_blast(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor_defer(actor, (Deferred){.type = DEFER_BLAST});
}
