// Finds the sections and keys that a person has named, and says what they may have meant.
#include <string.h>

#include "config/config.h"

bool config_lookup(const Config *config, const char *name, uint32_t roles, const char *what,
                   int *section, Error *error)
{
    *section = config_find(config, name);
    if (*section != NO_SECTION && role_in(config_section(config, *section)->values.role, roles))
        return true;
    Suggestion suggestion = {.typed = name};
    ARRAY_EACH (const Section, other, config->sections)
        if (role_in(other->values.role, roles) && !other->retired)
            suggestion_offer(&suggestion, other->name);
    return FAIL(error, "there is no %s \"%.80s\"%s", what, name, suggestion.hint);
}

// Explains why a species lacks a key that others have.
static bool refuse_unread(const Config *config, int section, const Field *field, Error *error)
{
    const Kind *kind = config_kind(config, section);
    const char *owner = config_name(config, section);
    const uint32_t traits = kind->mind ? kind->mind->traits : 0;
    const bool is_for_fighters =
        field->offset >= KEY(weapon) && field->offset < KEY(weapon) + sizeof(Weapon);
    if (!kind->mind)
        return FAIL(error, "no member of %s has a brain that reads %s", owner, field->name);
    if (traits & TRAIT_WATCHES && !(traits & TRAIT_FIGHTS) &&
        (field->offset == KEY(senses.aggro_range) || is_for_fighters))
        return FAIL(error,
                    "a %s never attacks, so it has no %s: its brain, %s, never reads it; did you "
                    "mean alarm_range, within which it flees?",
                    owner, field->name, kind->brain);
    if (traits & TRAIT_FIGHTS && !(traits & TRAIT_FLEES) &&
        field->offset == KEY(senses.alarm_range))
        return FAIL(error,
                    "a %s never flees, so it has no %s: its brain, %s, never reads it; did you "
                    "mean aggro_range?",
                    owner, field->name, kind->brain);

    Text readers = {0};
    words_print_readers(field->name, &readers);
    error_set(error, "%s has no key \"%s\": its brain, %s, never reads it%s%s", owner, field->name,
              kind->brain, readers.length > 0 ? ". It is read by " : "", text_string(&readers));
    text_free(&readers);
    return false;
}

static const Field *find_field(const Config *config, int section, const char *name)
{
    NAME_TABLE_EACH (row, &config->key_names, name)
        if (config_field(config, section, row) && name_equal(tunables[row].name, name))
            return &tunables[row];
    const Brain *brain = config_brain_of(config, section);
    const Param *param = brain ? brain_param(brain, name) : NULL;
    return param && param->field->scope & IS_PARAM ? param->field : NULL;
}

// What other games' words are called here, or null.
static const char *usual_key_for(const char *name)
{
    static const char *const words[][2] = {{"health", "hp"},
                                           {"scale", "height"},
                                           {"size", "height"},
                                           {"mesh", "model"},
                                           {"loot", "drops"}};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (name_equal(words[i][0], name))
            return words[i][1];
    return NULL;
}

bool config_lookup_field(const Config *config, int section, const char *name, const Field **field,
                         Error *error)
{
    const char *owner = config_name(config, section);
    const Role role = config_section(config, section)->values.role;
    if (role == ROLE_CREATURE && name_equal(name, "role"))
        name = "brain";
    *field = find_field(config, section, name);
    if (*field)
        return true;
    if (tunable_find(role, name))
        return refuse_unread(config, section, tunable_find(role, name), error);
    for (int i = 0; role == ROLE_CREATURE && i < config->named_brains; i++)
        if (brain_param(config->brains.items[i], name))
            return FAIL(error,
                        "%s has no key \"%s\": that is a param of the brain %s, and its own brain "
                        "never reads it",
                        owner, name, brain_name(config->brains.items[i]));

    Suggestion suggestion = {.typed = name};
    suggestion_offer(&suggestion, "extends");
    FIELDS_EACH (own, config, section)
        suggestion_offer(&suggestion, own->name);
    if (usual_key_for(name) && find_field(config, section, usual_key_for(name)))
        return FAIL(error, "%s has no key \"%s\"; did you mean %s?", owner, name,
                    usual_key_for(name));
    if (suggestion.hint[0])
        return FAIL(error, "%s has no key \"%.80s\"%s", owner, name, suggestion.hint);
    return FAIL(error, "%s has no key \"%.80s\"; the console's `get %s` lists its keys", owner,
                name, owner);
}

bool config_lookup_key(const Config *config, const char *name, Key *key, Error *error)
{
    const char *dot = strchr(name, '.');
    if (!dot)
        return FAIL(error, "\"%.80s\" is not a key; write section.name, such as golem.aggro_range",
                    name);
    Text section = {0};
    text_add_bytes(&section, name, (int)(dot - name));
    const bool found =
        config_lookup(config, section.bytes, FOR_ANY_ROLE, "section", &key->section, error);
    text_free(&section);
    key->field = NULL;
    return found && (name_equal(dot + 1, "extends") ||
                     config_lookup_field(config, key->section, dot + 1, &key->field, error));
}
