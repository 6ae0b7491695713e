// What a brain does once, to itself and to the world.
#include "sim/rules/words.h"

#include "sim/rules/thinking.h"

// A brain that a save has carried may name a species that is gone.
static KindId species_named(const Config *config, const char *name)
{
    const KindId kind = config_find_kind(config, name, FOR_CREATURES);
    return kind != NO_SECTION && config_kind(config, kind)->mind ? kind : NO_SECTION;
}

void effect_become(Actor *actor, const Effect *effect)
{
    const KindId kind = species_named(actor->world->config, effect->name);
    if (kind != NO_SECTION)
        actor_defer(actor, (Deferred){.type = DEFER_METAMORPHOSIS, .into = kind});
}

void effect_summon(Actor *actor, const Effect *effect)
{
    const KindId kind = species_named(actor->world->config, effect->name);
    if (kind != NO_SECTION && ecs_room(&actor->world->ecs) > 0)
        actor_defer(actor, (Deferred){.type = DEFER_SUMMONS,
                                      .summons = {kind, effect->number, actor->mind->target}});
}

// Passed on, one fright would cross the island.
void effect_alert(Actor *actor, const Effect *effect)
{
    (void)effect;
    if (has_target(actor) && actor->reason->rule != RULE_HERD_ALARM &&
        actor->reason->rule != RULE_ALERTED)
        actor_defer(actor, (Deferred){.type = DEFER_ALARM,
                                      .alarm = {actor->mind->target, actor->mind->last_known}});
}

void effect_sound(Actor *actor, const Effect *effect)
{
    actor_defer(actor, (Deferred){.type = DEFER_SOUND, .sound = effect->name});
}

void effect_phase(Actor *actor, const Effect *effect)
{
    actor->mind->phase = (uint8_t)effect->number;
}
