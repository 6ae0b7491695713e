// Checks, which make a script a test.
#include <float.h>
#include <string.h>

#include "console/commands/commands.h"
#include "console/commands/config.h"
#include "console/describe.h"
#include "console/select.h"
#include "sim/query/anatomy.h"

// Each of the three outcomes of a comparison is a bit.
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static const struct {
    const char *text;
    unsigned outcomes;
} operators[] = {{"==", EQUAL},        {"=", EQUAL},   {"!=", LESS | GREATER}, {"<", LESS},
                 {"<=", LESS | EQUAL}, {">", GREATER}, {">=", GREATER | EQUAL}};

typedef struct Value {
    cJSON *json;
    Unit unit;
} Value;

static bool read_count(Call *call, const char *kind, Value *value)
{
    Entities entities = {0};
    if (!select_many(call, kind, &entities))
        return false;
    int living = 0;
    ARRAY_EACH (const Entity, entity, entities)
        living += is_alive(call->world, *entity);
    ARRAY_FREE(entities);
    value->json = cJSON_CreateNumber(living);
    return true;
}

static bool read_distance(Call *call, char *pair, Value *value)
{
    char *dot = strchr(pair, '.');
    Entity a;
    Entity b;
    if (!dot)
        return REFUSE(call, "a distance needs two ends, as in distance.player.WHO");
    *dot = '\0';
    if (!select_one(call, pair, &(Selector){0}, &a) ||
        !select_one(call, dot + 1, &(Selector){0}, &b))
        return false;
    *value = (Value){json_float(distance_between(call->world, a, b)), UNIT_METRES};
    return true;
}

// Null if the entity has no such field. What it does not hold counts as 0.
static cJSON *entity_field(const World *world, Entity entity, const char *field)
{
    static const char inventory[] = "inventory.";
    cJSON *all = entity_json(world, entity);
    cJSON *found = cJSON_DetachItemFromObject(all, field);
    if (HAS(world, Inventory, entity) && string_starts_with(field, inventory) &&
        config_find(world->config, field + strlen(inventory)) != NO_SECTION) {
        found = cJSON_DetachItemFromObject(cJSON_GetObjectItem(all, "inventory"),
                                           field + strlen(inventory));
        found = found ? found : cJSON_CreateNumber(0);
    }
    cJSON_Delete(all);
    return found;
}

static bool read_value(Call *call, char *name, Value *value)
{
    const World *world = call->world;
    if (string_starts_with(name, "count."))
        return read_count(call, strchr(name, '.') + 1, value);
    if (string_starts_with(name, "distance."))
        return read_distance(call, strchr(name, '.') + 1, value);

    // A name may have dots of its own, so every dot is tried.
    Entity entity = NOBODY;
    for (char *dot = strchr(name, '.'); dot && !entity.id; dot = strchr(dot + 1, '.')) {
        *dot = '\0';
        entity = select_named(world, call->speaker, name);
        if (!select_check_present(call, name))
            return false;
        *dot = '.';
        value->json = entity.id ? entity_field(world, entity, dot + 1) : NULL;
    }
    Key key;
    Error error;
    if (value->json)
        return true;
    if (config_lookup_key(world->config, name, &key, &error)) {
        *value =
            (Value){key_json(world->config, key), key.field ? key.field->range.unit : UNIT_NONE};
        return true;
    }
    if (entity.id)
        return REFUSE(call,
                      "%s is no field; the fields are id, kind, tag, x, y, z, yaw, hp, state, "
                      "home_x and home_z, and the player's action and inventory.ITEM",
                      name);
    return REFUSE(call, "%s names no id, nor a name given with `as`; and as a config key: %s", name,
                  error.message);
}

// Numbers are compared as the floats that the simulation keeps, so 0.1 equals 0.1.
static bool compare(Call *call, Value value, char *literal, unsigned wanted, unsigned *outcome)
{
    Error error;
    if (cJSON_IsNumber(value.json)) {
        double number;
        if (!number_parse(literal, (Range){-1e12, 1e12, value.unit, false}, &number, &error))
            return REFUSE(call, "%s", error.message);
        const float actual = (float)value.json->valuedouble;
        *outcome = actual < (float)number ? LESS : GREATER;
        *outcome = actual == (float)number ? EQUAL : *outcome;
        return true;
    }
    if (wanted != EQUAL && wanted != (LESS | GREATER))
        return REFUSE(call, "only numbers have an order; use == or !=");
    bool on = false;
    if (cJSON_IsBool(value.json) && !switch_parse(literal, &on, &error))
        return REFUSE(call, "%s", error.message);
    if (!cJSON_IsBool(value.json) && !cJSON_IsString(value.json))
        return REFUSE(call, "that is not one value; name an item, as in player.inventory.stone");
    const bool same = cJSON_IsBool(value.json)
                          ? on == (bool)cJSON_IsTrue(value.json)
                          : name_equal(value.json->valuestring, value_tidy(literal));
    *outcome = same ? EQUAL : LESS;
    return true;
}

static bool check(Call *call, const char *name, const char *operator_text, char *literal)
{
    unsigned wanted = 0;
    for (int i = 0; i < COUNT_OF(operators); i++)
        wanted |= strcmp(operators[i].text, operator_text) == 0 ? operators[i].outcomes : 0;
    if (!wanted)
        return call_misused(call, "OP is one of == != < <= > >=");
    Value value = {0};
    unsigned outcome = 0;
    char *scratch = string_clone(name);
    const bool compared =
        read_value(call, scratch, &value) && compare(call, value, literal, wanted, &outcome);
    free(scratch);
    if (compared && !(outcome & wanted)) {
        char *actual = cJSON_PrintUnformatted(value.json);
        text_format(&call->error, "expected %s %s %s, but it is %s", name, operator_text, literal,
                    actual);
        free(actual);
    }
    cJSON_AddItemToObject(call->json, "value", value.json);
    return outcome & wanted;
}

static bool run_value(Call *call)
{
    const char *name;
    if (!call_word(call, "VALUE", &name) || !call_done(call))
        return false;
    Value value = {0};
    char *scratch = string_clone(name);
    const bool read = read_value(call, scratch, &value);
    free(scratch);
    if (!read)
        return false;
    char *shown = cJSON_PrintUnformatted(value.json);
    call_say(call, "%s", shown);
    free(shown);
    cJSON_AddItemToObject(call->json, "value", value.json);
    return true;
}

static bool run_expect(Call *call)
{
    const char *name;
    const char *operator_text;
    Text literal = {0};
    const bool holds = call_word(call, "VALUE", &name) && call_word(call, "OP", &operator_text) &&
                       call_rest(call, "LITERAL", &literal) &&
                       check(call, name, operator_text, literal.bytes);
    text_free(&literal);
    return holds;
}

const Command expect_commands[] = {
    {"expect", "VALUE OP LITERAL",
     "Fail unless it holds; VALUE is WHO.field, count.KIND, distance.WHO.WHO or a key", run_expect,
     COMPLETES_KEYS, POWER_WORLD},
    {"value", "VALUE", "Show what `expect` would compare, and a sweep would report", run_value,
     COMPLETES_KEYS, POWER_WORLD},
    {0},
};
