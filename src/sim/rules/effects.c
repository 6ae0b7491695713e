// What a brain does once, to itself and to the world.
#include "sim/rules/words.h"

#include "sim/change/alarm.h"
#include "sim/change/publish.h"
#include "sim/query/relations.h"
#include "sim/rules/thinking.h"

// A brain that a save has carried may name a species that is gone.
static KindId species_named(const Config *config, const char *name)
{
    const KindId kind = config_find_kind(config, name, FOR_CREATURES);
    return kind != NO_SECTION && config_kind(config, kind)->mind ? kind : NO_SECTION;
}

void effect_become(Actor *actor, const Effect *effect)
{
    World *world = actor->world;
    const KindId kind = species_named(world->config, effect->name);
    const int count = world->metamorphoses.count;
    const bool has_asked =
        count > 0 && world->metamorphoses.items[count - 1].who.id == actor->entity.id;
    if (kind != NO_SECTION && !has_asked)
        ARRAY_PUSH(world->metamorphoses, (Metamorphosis){actor->entity, kind});
}

void effect_summon(Actor *actor, const Effect *effect)
{
    World *world = actor->world;
    if (world->summons.count >= ecs_room(&world->ecs))
        return;
    Summons summons = {.kind = species_named(world->config, effect->name),
                       .count = effect->number,
                       .place = actor_place(actor),
                       .radius = actor->kind->radius,
                       .owner = creature_owner(world, actor->entity),
                       .target = actor->mind->target};
    if (actor->kind->stance.team)
        string_copy(summons.team.name, NAME_SIZE, actor->kind->relations.team);
    if (summons.kind != NO_SECTION)
        ARRAY_PUSH(world->summons, summons);
}

// Passed on, one fright would cross the island.
void effect_alert(Actor *actor, const Effect *effect)
{
    (void)effect;
    if (has_target(actor) && actor->reason->rule != RULE_HERD_ALARM &&
        actor->reason->rule != RULE_ALERTED)
        alarm_raise(actor->world, actor->entity, actor->mind->target, actor->mind->last_known);
}

void effect_sound(Actor *actor, const Effect *effect)
{
    world_sound(actor->world, actor->entity, effect->name);
}

void effect_phase(Actor *actor, const Effect *effect)
{
    actor->mind->phase = (uint8_t)effect->number;
}
