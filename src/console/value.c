#include "console/value.h"

#include <string.h>

#include "console/describe.h"
#include "console/kind_names.h"
#include "console/own_values.h"
#include "console/select.h"
#include "sim/query/anatomy.h"

static bool read_count(Call *call, const char *kind, Value *value)
{
    Entities entities = {0};
    if (!select_many(call, kind, &entities))
        return REFUSE(call, "; a team is counted by count.team.%.48s", kind);
    int living = 0;
    ARRAY_EACH (const Entity, entity, entities)
        living += is_alive(call->world, *entity);
    ARRAY_FREE(entities);
    value->json = cJSON_CreateNumber(living);
    return true;
}

// A team that has been wiped out is known to nobody, so any name will do.
static bool read_team_count(Call *call, const char *name, Value *value)
{
    const World *world = call->world;
    char team[NAME_SIZE];
    if (!name_store(team, name))
        return REFUSE(call, "\"%.60s\" cannot name a team", name);
    int living = 0;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        living += is_alive(world, creature) &&
                  strcmp(kind_of(world, creature)->relations.team, team) == 0;
    }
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
    *value = (Value){.json = json_float(distance_between(call->world, a, b)), .unit = UNIT_METRES};
    return true;
}

// Null if the entity has no such field. What it does not hold counts as 0.
static cJSON *entity_field(const World *world, Entity entity, const char *field)
{
    static const char inventory[] = "inventory.";
    cJSON *all = entity_json(world, entity);
    cJSON *found = cJSON_DetachItemFromObject(all, field);
    const KindId item = HAS(world, Inventory, entity) && string_starts_with(field, inventory)
                            ? kind_typed(world->config, field + strlen(inventory), FOR_CARRIED)
                            : NO_SECTION;
    if (item != NO_SECTION) {
        found = cJSON_DetachItemFromObject(cJSON_GetObjectItem(all, "inventory"),
                                           config_name(world->config, item));
        found = found ? found : cJSON_CreateNumber(0);
    }
    cJSON_Delete(all);
    return found;
}

static bool read_value(Call *call, char *name, Value *value)
{
    const World *world = call->world;
    if (string_starts_with(name, "count.team."))
        return read_team_count(call, name + strlen("count.team."), value);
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
    const char *own_key;
    if (value->json)
        return true;
    if (own_find(call, name, &own_key).id && !strstr(name, ".inventory.")) {
        value->json = own_json(call, own_find(call, name, &own_key), own_key, &value->unit);
        return value->json ||
               REFUSE(call, "; nor is it a field, which are id, kind, tag, x, y, z, yaw, hp, "
                            "state, target, team, owner, phase, home_x and home_z");
    }
    if (config_lookup_key(world->config, name, &key, &error)) {
        *value = (Value){.json = key_json(world->config, key),
                         .unit = key.field ? key.field->range.unit : UNIT_NONE,
                         .field = key.field};
        return true;
    }
    if (entity.id)
        return REFUSE(call,
                      "%s is no field; the fields are id, kind, tag, x, y, z, yaw, hp, state, "
                      "target, team, owner, phase, home_x and home_z, and the player's action and "
                      "inventory.ITEM",
                      name);
    return REFUSE(call, "%s names no id, nor a name given with `as`; and as a config key: %s", name,
                  error.message);
}

bool value_read(Call *call, const char *name, Value *value)
{
    char *scratch = string_clone(name);
    *value = (Value){0};
    const bool read = read_value(call, scratch, value);
    free(scratch);
    return read;
}

bool value_check_single(Call *call, const Value *value)
{
    return (!cJSON_IsObject(value->json) && !cJSON_IsArray(value->json)) ||
           REFUSE(call, "that is not one value; name an item, as in player.inventory.stone");
}
