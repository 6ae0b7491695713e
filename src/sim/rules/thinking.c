#include "sim/rules/thinking.h"

Verdict was_struck(const Actor *actor)
{
    return verdict(RULE_STRUCK, actor->health->struck_at >= actor->machine->entered);
}

void think_within(Actor *actor, Tick ticks)
{
    actor->mind->thinks_at = min_int(actor->mind->thinks_at, actor->world->tick + ticks);
}
