#include "sim/query/minds.h"

#include "sim/query/genes.h"

uint32_t previous_traits(const World *world, Entity mover)
{
    const History *history = GET(world, History, mover);
    return history->count > 0 ? state_traits(kind_of(world, mover), history->latest.from) : 0;
}

Decisions decisions_of(const World *world, Entity mover)
{
    const History *history = GET(world, History, mover);
    const OlderHistory *older = FIND(world, OlderHistory, mover);
    Decisions decisions = {older ? history->count : min_int(history->count, 1), {history->latest}};
    for (int i = 1; i < decisions.count; i++)
        decisions.items[i] = older->decisions[i - 1];
    return decisions;
}

bool is_at_rest(const Actor *creature)
{
    const float a_while = 10;
    const Intent *intent = creature->intent;
    if (intent->going != GOING_NOWHERE || intent->attack || intent->yaw != creature->body->yaw ||
        creature->health->died_at != NEVER || creature->mind->arriving)
        return false;
    const uint32_t traits = state_traits(creature->kind, creature->machine->state);
    return !(traits & (TRAIT_FIGHTS | TRAIT_FLIES)) &&
           !HAS(creature->world, Aloft, creature->entity) &&
           (traits & TRAIT_SLEEPS || seconds_in_state(creature) >= a_while);
}

bool is_creeping(const World *world, Entity mover)
{
    return traits_of(world, mover) & TRAIT_CREEPS &&
           GET(world, Intent, mover)->speed <= kind_of(world, mover)->hunt.stalk_speed;
}

Entity target_of(const World *world, Entity creature)
{
    const Entity target = GET(world, Mind, creature)->target;
    return is_alive(world, creature) && is_alive(world, target) ? target : NOBODY;
}

static bool is_own(const World *world, Entity entity, KeyId key)
{
    const Own *own = FIND(world, Own, entity);
    for (int i = 0; own && i < own->count; i++)
        if (own->keys[i] == key)
            return true;
    return key == KEY(relations.team) && HAS(world, Team, entity);
}

Attribute attribute_of(const World *world, Entity entity, KeyId key)
{
    const Kind *values = kind_of(world, entity);
    const Life *life = FIND(world, Life, entity);
    return (Attribute){.values = values,
                       .key = {GET(world, Body, entity)->kind, kind_field(values, key)},
                       .is_own = is_own(world, entity, key),
                       .is_inborn = life && (life->has_genes || life->stages_left > 0) &&
                                    genes_bear_on(key)};
}

void attribute_print_key(const Config *config, uint32_t id, Attribute attribute, Text *text)
{
    if (attribute.is_own)
        text_format(text, "%u.%s", id, attribute.key.field->name);
    else
        config_print_key(config, attribute.key, text);
}

void attribute_print_source(const Config *config, Attribute attribute, Text *text)
{
    if (attribute.is_own)
        text_add(text, "console");
    else
        config_print_source(config, attribute.key, text);
    if (attribute.is_inborn && !attribute.is_own)
        text_add(text, " and its genes");
}

void reason_note_own(const World *world, Entity entity, Reason *reason)
{
    if (!GET(world, Body, entity)->variant)
        return;
    reason->is_own = reason->key && is_own(world, entity, reason->key);
    reason->is_own_margin = reason->margin && is_own(world, entity, reason->margin);
}
