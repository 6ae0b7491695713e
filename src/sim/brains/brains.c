#include "sim/brains/brains.h"

#define AS_ROW(NAME, name, traits, with) [ROLE_##NAME] = &name##_brain,

const Brain *brain_of(Role role)
{
    static const Brain *const brains[ROLE_COUNT] = {BRAINS(AS_ROW, 0)};
    return brains[role];
}

const Chart *chart_of(Role role)
{
    return role == ROLE_PLAYER ? &player_chart : &brain_of(role)->chart;
}

Verdict was_struck(const Actor *actor)
{
    return verdict(RULE_STRUCK, actor->health->struck_at >= actor->machine->entered);
}

void think_within(Actor *actor, Tick ticks)
{
    actor->mind->thinks_at = min_int(actor->mind->thinks_at, actor->world->tick + ticks);
}
