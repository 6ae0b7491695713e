// What a creature does where it stands.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/rules/thinking.h"

#define WIDEST_GLANCE 50.0f

void begin_standing(Actor *actor)
{
    actor_halt(actor);
}

// The same, and it is due to plan its way at once.
void begin_afresh(Actor *actor)
{
    actor_halt(actor);
    actor->mind->planned_at = NEVER;
}

bool do_stand(Actor *actor)
{
    if (actor->intent->going != GOING_NOWHERE || actor->intent->attack)
        begin_standing(actor);
    return true;
}

// It differs from standing only in the traits that it gives a state.
bool do_digest(Actor *actor)
{
    return do_stand(actor);
}

// It keeps the heading that it was spawned with until its first wait is over.
void begin_look_around(Actor *actor)
{
    const bool newborn = actor->reason->rule == RULE_BORN;
    actor_stand(
        actor,
        actor->body->yaw +
            (newborn ? 0 : random_between(&actor->mind->random, -WIDEST_GLANCE, WIDEST_GLANCE)));
}

bool do_look_around(Actor *actor)
{
    return do_stand(actor);
}

bool do_watch(Actor *actor)
{
    if (has_target(actor))
        actor_face(actor, target_place(actor));
    return has_target(actor);
}

// It comes last among the actions, when the time until the next thought is known.
bool do_heal(Actor *actor)
{
    mend(actor, actor->entity, actor->interval);
    return true;
}

void effect_call(Actor *actor, const Effect *effect)
{
    (void)effect;
    const NameList *calls = &actor->kind->voice.calls;
    if (calls->count == 0)
        return;
    const char *call = calls->entries[random_below(&actor->mind->random, calls->count)].name;
    actor_defer(actor, (Deferred){.type = DEFER_SOUND, .sound = call});
}

// It has one moment in each spell, which follows from who it is and so can be told in advance.
Tick next_mutter(const Actor *actor, Tick from)
{
    enum { THOUGHTS_IN_SPELL = 120, SPELL = THOUGHTS_IN_SPELL * THINK_INTERVAL };
    for (Tick spell = from / SPELL;; spell++) {
        Random random = random_stream(actor->world->seed + actor->entity.id, (uint32_t)spell);
        const Tick moment =
            spell * SPELL + THINK_INTERVAL * random_below(&random, THOUGHTS_IN_SPELL);
        if (moment >= from)
            return moment;
    }
}

bool do_mutter(Actor *actor)
{
    const Tick now = actor->world->tick;
    if (next_mutter(actor, max_int(now - actor->interval + 1, 0)) <= now)
        effect_call(actor, NULL);
    return true;
}
