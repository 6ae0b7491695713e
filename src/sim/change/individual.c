#include "sim/change/individual.h"

#include <string.h>

#include "sim/change/dormancy.h"
#include "sim/change/relocate.h"
#include "sim/change/variants.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"
#include "sim/query/selection.h"

Individuality individuality_of(const World *world, Entity entity)
{
    Individuality individuality = {.owner = creature_owner(world, entity)};
    if (HAS(world, Own, entity))
        individuality.own = *GET(world, Own, entity);
    if (HAS(world, Team, entity))
        individuality.team = *GET(world, Team, entity);
    return individuality;
}

static bool set_owner(const World *world, Entity asker, const char *value, Entity *owner,
                      Error *error)
{
    double id;
    *owner = NOBODY;
    if (!value || name_equal(value, "none"))
        return true;
    if (name_equal(value, "player") || strcmp(value, "@s") == 0 || strcmp(value, "@p") == 0)
        *owner = asker;
    else if (number_parse(value, (Range){1, INT32_MAX, UNIT_NONE, true}, &id, error))
        *owner = ecs_find(&world->ecs, (uint32_t)id);
    else
        *owner = entity_named(world, value);
    return is_player(world, *owner) || HAS(world, Mind, *owner) ||
           FAIL(error,
                "owner: there is no player or creature \"%.60s\"; give an id, a name, player or "
                "none",
                value);
}

// Keys are in the order that they were first set, and what is past the last is zero.
static void forget_value(Own *own, int index)
{
    for (own->count--; index < own->count; index++) {
        own->keys[index] = own->keys[index + 1];
        own->values[index] = own->values[index + 1];
    }
    own->keys[index] = 0;
    own->values[index] = 0;
}

static bool set_value(Own *own, KeyId key, const float *value, Error *error)
{
    int index = 0;
    while (index < own->count && own->keys[index] != key)
        index++;
    if (!value && index < own->count)
        forget_value(own, index);
    if (!value)
        return true;
    if (index == MAX_OWN)
        return FAIL(error, "it has the limit of %d values of its own; `reset` one first", MAX_OWN);
    own->count += index == own->count;
    own->keys[index] = key;
    own->values[index] = *value;
    return true;
}

bool individuality_set(const World *world, Entity asker, KindId species, const char *key,
                       const char *value, Individuality *individuality, Error *error)
{
    const Config *config = world->config;
    const char *name = config_name(config, species);
    Kind kind = *config_kind(config, species);
    const Field *field;
    if (!role_in(kind.role, FOR_MOVERS))
        return FAIL(
            error,
            "only a creature or a player has values of its own; `set %s.%.60s` changes every %s",
            name, key, name);
    if (kind.role == ROLE_CREATURE && name_equal(key, "owner"))
        return set_owner(world, asker, value, &individuality->owner, error);
    if (!config_lookup_field(config, species, key, &field, error))
        return false;
    const bool is_team = field->offset == KEY(relations.team);
    if (!is_team && !variant_can_have(field))
        return FAIL(
            error,
            "%s is the same for a whole species, and `set %s.%s` changes it for all. One creature "
            "can have its own team, owner, switches, and any number but its size",
            field->name, name, field->name);
    if (value && !field_parse(field, value, &kind, error))
        return FAIL(error, "%s: %s", field->name, error->message);
    if (is_team) {
        individuality->team = (Team){0};
        return !value || string_copy(individuality->team.name, NAME_SIZE, kind.relations.team);
    }
    const float number = (float)field_number(field, &kind, 0);
    return set_value(&individuality->own, kind_key(&kind, field), value ? &number : NULL, error);
}

bool individuality_read(const World *world, Entity asker, KindId species, const char *pairs,
                        Individuality *individuality, Error *error)
{
    char *copy = string_clone(pairs);
    char *cursor = copy[0] ? copy : NULL;
    bool ok = true;
    for (char *value; ok && (value = string_next_piece(&cursor, '\n'));) {
        const char *key = string_next_piece(&value, '=');
        ok = (value || FAIL(error, "\"%.60s\" has no value; write KEY=VALUE", key)) &&
             individuality_set(world, asker, species, key, value_tidy(value), individuality, error);
    }
    free(copy);
    return ok;
}

const Kind *individuality_prepare(World *world, KindId species, const Individuality *individuality,
                                  Error *error)
{
    Body body = {.kind = species};
    if (variants_provide(world, species, individuality->own.count > 0 ? &individuality->own : NULL,
                         individuality->team.name[0] ? &individuality->team : NULL, &body.variant))
        return kind_of_body(world, &body);
    error_set(error, "creatures have more different sets of their own values than the limit of %d",
              MAX_VARIANTS);
    return NULL;
}

// Adds or removes a component, and returns it if it is wanted.
static void *keep_if(World *world, int column, Entity entity, bool wanted)
{
    if (!wanted)
        ecs_remove(&world->ecs, column, entity);
    else if (!ecs_has(&world->ecs, column, entity))
        component_add(&world->ecs, column, entity);
    return wanted ? ecs_get(&world->ecs, column, component_types[column].size, entity) : NULL;
}

// One that has just got an owner follows them, and has its post where it stands.
static void match_companion(World *world, Entity entity, bool is_owned)
{
    const Body *body = GET(world, Body, entity);
    const bool obeys = is_owned && kind_can(config_kind(world->config, body->kind), TRAIT_OBEYS);
    if (obeys && !HAS(world, Companion, entity)) {
        ADD(world, Companion, entity)->near_at = world->tick;
        *GET(world, Home, entity) = (Home){body->position, body->yaw};
    }
    if (!obeys)
        ecs_remove(&world->ecs, COLUMN_Companion, entity);
}

void individuality_give(World *world, Entity entity, const Individuality *individuality)
{
    Own *own = keep_if(world, COLUMN_Own, entity, individuality->own.count > 0);
    Team *team = keep_if(world, COLUMN_Team, entity, individuality->team.name[0]);
    Ownership *ownership = keep_if(world, COLUMN_Ownership, entity, individuality->owner.id);
    if (own)
        *own = individuality->own;
    if (team)
        *team = individuality->team;
    if (ownership)
        ownership->owner = individuality->owner;
    match_companion(world, entity, ownership);
    variants_update(world, entity);
    if (ecs_is_dormant(&world->ecs, entity))
        dormancy_reconsider(world);
}

bool individual_set(World *world, Entity asker, Entity entity, const char *key, const char *value,
                    Error *error)
{
    const KindId species = GET(world, Body, entity)->kind;
    const bool swam = kind_of(world, entity)->gait.swims;
    Individuality individuality = individuality_of(world, entity);
    if (!individuality_set(world, asker, species, key, value, &individuality, error))
        return false;
    if (individuality.owner.id == entity.id)
        return FAIL(error, "it cannot be its own owner");
    if (!individuality_prepare(world, species, &individuality, error))
        return false;
    individuality_give(world, entity, &individuality);
    if (swam != kind_of(world, entity)->gait.swims) {
        *GET(world, Route, entity) = (Route){.wanted = true};
        relocate_from_under(world, entity);
    }
    return true;
}
