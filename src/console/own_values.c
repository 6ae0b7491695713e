#include "console/own_values.h"

#include <string.h>

#include "console/describe.h"
#include "console/select.h"
#include "sim/query/genes.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

// A name may have dots of its own, and a key has none.
Entity own_find(const Call *call, const char *name, const char **key)
{
    const char *dot = strrchr(name, '.');
    char who[NAME_SIZE];
    if (!dot || dot - name >= NAME_SIZE)
        return NOBODY;
    string_copy(who, (size_t)(dot - name) + 1, name);
    *key = dot + 1;
    return config_find(call->world->config, who) == NO_SECTION
               ? select_named(call->world, call->speaker, who)
               : NOBODY;
}

static bool is_owner(const World *world, Entity entity, const char *key)
{
    return name_equal(key, "owner") && HAS(world, Mind, entity);
}

static bool find_attribute(Call *call, Entity entity, const char *key, Attribute *attribute)
{
    const World *world = call->world;
    const Field *field;
    Error error;
    if (!config_lookup_field(world->config, GET(world, Body, entity)->kind, key, &field, &error))
        return REFUSE(call, "%s", error.message);
    *attribute = attribute_of(world, entity, kind_key(kind_of(world, entity), field));
    return true;
}

// Its colour is in no variant, as few would then share one.
static Kind values_shown(const World *world, Entity entity)
{
    Kind values = *kind_of(world, entity);
    values.tint = tint_of(world, entity);
    return values;
}

static cJSON *attribute_json(const World *world, Entity entity, Attribute attribute)
{
    const Kind values = values_shown(world, entity);
    return field_json(attribute.key.field, &values);
}

cJSON *own_json(Call *call, Entity entity, const char *key, Unit *unit)
{
    Attribute attribute;
    if (is_owner(call->world, entity, key))
        return id_json(creature_owner(call->world, entity));
    if (!find_attribute(call, entity, key, &attribute))
        return NULL;
    *unit = attribute.key.field->range.unit;
    return attribute_json(call->world, entity, attribute);
}

static void say_attribute(Call *call, Entity entity, Attribute attribute, Text *source)
{
    attribute_print_source(call->world->config, attribute, source);
    text_separate(&call->text, "\n");
    entity_print_name(call->world, entity, &call->text);
    text_format(&call->text, ": %s = ", attribute.key.field->name);
    const Kind values = values_shown(call->world, entity);
    field_print(attribute.key.field, &values, &call->text);
    text_format(&call->text, "%s  (%s)", unit_suffix(attribute.key.field->range.unit),
                attribute.is_own ? "its own"
                                 : config_short_source(call->world->config, source->bytes));
}

static void say_owner(Call *call, Entity entity)
{
    const Entity owner = creature_owner(call->world, entity);
    text_separate(&call->text, "\n");
    entity_print_name(call->world, entity, &call->text);
    text_add(&call->text, ": owner = ");
    if (HAS(call->world, Body, owner))
        entity_print_name(call->world, owner, &call->text);
    else
        text_add(&call->text, owner.id ? "a player who has left" : "none");
}

bool own_get(Call *call, Entity entity, const char *key)
{
    cJSON *value = own_json(call, entity, key, &(Unit){0});
    if (!value)
        return false;
    Text name = {0};
    Text source = {0};
    Attribute attribute;
    if (is_owner(call->world, entity, key)) {
        text_format(&name, "%u.owner", entity.id);
        text_add(&source, "console");
        say_owner(call, entity);
    } else if (find_attribute(call, entity, key, &attribute)) {
        attribute_print_key(call->world->config, entity.id, attribute, &name);
        say_attribute(call, entity, attribute, &source);
    }
    cJSON_AddStringToObject(call->json, "key", name.bytes);
    cJSON_AddItemToObject(call->json, "value", value);
    cJSON_AddStringToObject(call->json, "source", source.bytes);
    text_free(&name);
    text_free(&source);
    return true;
}

bool own_list(Call *call, Entity entity)
{
    const World *world = call->world;
    cJSON *values = cJSON_AddObjectToObject(call->json, "values");
    FIELDS_EACH (field, world->config, GET(world, Body, entity)->kind) {
        const Attribute attribute =
            attribute_of(world, entity, kind_key(kind_of(world, entity), field));
        Text source = {0};
        cJSON_AddItemToObject(values, field->name, attribute_json(world, entity, attribute));
        say_attribute(call, entity, attribute, &source);
        text_free(&source);
    }
    return true;
}

bool own_set(Call *call, Entity entity, const char *key, const char *value)
{
    Order order = {.type = value ? ORDER_SET : ORDER_RESET, .own.id = entity.id};
    if (!name_store(order.own.key, key))
        return REFUSE(call, "\"%.80s\" is not a key", key);
    if (value && !string_copy(order.own.value, sizeof order.own.value, value))
        return REFUSE(call, "the value is longer than the limit of %d bytes", NAME_SIZE - 1);
    return call_order(call, order) && own_get(call, entity, key);
}
