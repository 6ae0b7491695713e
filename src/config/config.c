#include "config/config.h"

#include <string.h>

Config *config_hold(Config *config)
{
    config->holds++;
    return config;
}

void config_free(Config *config)
{
    if (!config || config->holds-- > 0)
        return;
    ARRAY_FREE(config->sections);
    strings_free(&config->layer_names);
    ARRAY_EACH (KnownMod, mod, config->mods)
        free(mod->folder);
    ARRAY_FREE(config->mods);
    brains_release(&config->brains);
    ARRAY_FREE(config->names);
    free(config);
}

_Static_assert(2 * MAX_SECTIONS <= NAME_TABLE_SLOTS && 2 * MAX_TUNABLES <= NAME_TABLE_SLOTS,
               "raise NAME_TABLE_SLOTS");

void config_allot_sections(Config *config, int room)
{
    config->sections.items = memory_resize(NULL, room, sizeof(Section));
    config->sections.capacity = room;
    pages_expect_use(config->sections.items, sizeof(Section) * (size_t)room);
}

Config *config_clone(const Config *config)
{
    Config *clone = NEW(Config, 1);
    *clone = *config;
    clone->holds = 0;
    config_allot_sections(clone, config->sections.count);
    memcpy(clone->sections.items, config->sections.items,
           sizeof(Section) * (size_t)config->sections.count);
    clone->layer_names = strings_clone(&config->layer_names);
    clone->brains = brains_share(&config->brains);
    clone->names = names_clone(&config->names);
    memset(&clone->mods, 0, sizeof clone->mods);
    ARRAY_EACH (const KnownMod, mod, config->mods)
        ARRAY_PUSH(clone->mods,
                   (KnownMod){mod->label, mod->folder ? string_clone(mod->folder) : NULL});
    return clone;
}

int config_know_mod(Config *config, const ModLabel *label)
{
    for (int i = 0; i < config->mods.count; i++)
        if (name_equal(config->mods.items[i].label.name, label->name))
            return i + 1;
    ARRAY_PUSH(config->mods, (KnownMod){.label = *label});
    return config->mods.count;
}

const Brain *config_find_brain(const Config *config, const char *name)
{
    for (int i = 0; i < config->named_brains; i++)
        if (name_equal(brain_name(config->brains.items[i]), name))
            return config->brains.items[i];
    return NULL;
}

const Field *config_field(const Config *config, int section, int row)
{
    const Section *owner = config_section(config, section);
    const bool is_creature = owner->values.role == ROLE_CREATURE;
    if (row < tunable_count)
        return role_in(owner->values.role, tunables[row].scope) &&
                       (!is_creature || !(tunables[row].scope & IF_READ) || owner->reads[row])
                   ? &tunables[row]
                   : NULL;
    const Brain *brain = is_creature ? owner->values.kind.mind : NULL;
    const int slot = row - MAX_TUNABLES;
    return brain && slot >= 0 && slot < brain->param_count &&
                   brain->params[slot].field->scope & IS_PARAM
               ? brain->params[slot].field
               : NULL;
}

int config_find(const Config *config, const char *name)
{
    // A config that rewinding has restored has the table of a later one, with more sections.
    NAME_TABLE_EACH (i, &config->section_names, name)
        if (i < config->sections.count && name_equal(config_name(config, i), name))
            return i;
    for (int i = config->section_names.count; i < config->sections.count; i++)
        if (name_equal(config_name(config, i), name))
            return i;
    return NO_SECTION;
}

KindId config_find_kind(const Config *config, const char *name, uint32_t roles)
{
    const int found = config_find(config, name);
    return found != NO_SECTION && role_in(config_section(config, found)->values.role, roles)
               ? found
               : NO_SECTION;
}

KindId config_find_purpose(const Config *config, Purpose purpose)
{
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, FOR_BUILDINGS) &&
            config_kind(config, id)->building.purpose == purpose)
            return id;
    return NO_SECTION;
}

bool config_is_concrete(const Config *config, int section, uint32_t roles)
{
    const Section *found = config_section(config, section);
    return role_in(found->values.role, roles) && !found->family && !found->retired;
}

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

// It is a key of other species.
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
    const Kind *kind = config_kind(config, section);
    const Param *param =
        kind->role == ROLE_CREATURE && kind->mind ? brain_param(kind->mind, name) : NULL;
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
    const bool found = config_lookup(config, section.bytes, ~1U, "section", &key->section, error);
    text_free(&section);
    key->field = NULL;
    return found && (name_equal(dot + 1, "extends") ||
                     config_lookup_field(config, key->section, dot + 1, &key->field, error));
}

bool config_is_own(const Config *config, Key key)
{
    const Section *section = config_section(config, key.section);
    const Source source =
        key.field ? section->sources[tunable_row(key.field)] : section->parent_source;
    return source.given && !source.inherited;
}

bool config_descends(const Config *config, int section, int ancestor)
{
    if (ancestor == config->creatures)
        return config_kind(config, section)->role == ROLE_CREATURE;
    while (section != NO_SECTION && section != ancestor)
        section = config_section(config, section)->parent;
    return section != NO_SECTION;
}

// The nearest tool in the family tree decides, and among its rows the latest.
const Hit *config_hit(const Config *config, KindId tool, Tag tag)
{
    for (; tool != NO_SECTION; tool = config_section(config, tool)->parent)
        for (int i = config->sections.count - 1; i >= 0; i--) {
            const Hit *hit = &config_section(config, i)->values.hit;
            if (config_is_concrete(config, i, 1 << ROLE_HIT) && hit->on == tag &&
                name_equal(hit->tool, config_name(config, tool)))
                return hit;
        }
    return NULL;
}

void config_print_key(const Config *config, Key key, Text *text)
{
    text_format(text, "%s.%s", config_name(config, key.section),
                key.field ? key.field->name : "extends");
}

void config_print_value(const Config *config, Key key, Text *text)
{
    const Section *section = config_section(config, key.section);
    if (key.field)
        field_print(key.field, &section->values, text);
    else
        text_add(text,
                 section->parent == NO_SECTION ? "none" : config_name(config, section->parent));
}

void config_print_source(const Config *config, Key key, Text *text)
{
    const Section *section = config_section(config, key.section);
    const Source source =
        key.field ? section->sources[tunable_row(key.field)] : section->parent_source;
    const KnownMod *mod = section->mod ? &config->mods.items[section->mod - 1] : NULL;
    if (section->retired && mod && !mod->folder) {
        text_format(text, "the mod %s, which is off", mod->label.name);
    } else if (section->retired) {
        text_add(text, "a section that is no longer in the files");
    } else if (!source.given) {
        text_add(text, "not set");
    } else if (source.in_brain) {
        brain_print_line(section->values.kind.mind,
                         (BrainLine){(uint16_t)source.layer, (uint16_t)source.line}, text);
    } else {
        text_add(text, config->layer_names.items[source.layer]);
        if (source.line > 0)
            text_format(text, ":%d", source.line);
    }
}

// A mod that was unpacked too deep has the name of an outer folder.
static const char *from_name_of(const KnownMod *mod, const char *source)
{
    const char *found = source + (path_file_name(mod->folder) - mod->folder);
    for (const char *at = source; at < source + strlen(mod->folder); at++)
        if (*at == '/' && path_is_under(at + 1, mod->label.name))
            found = at + 1;
    return found;
}

const char *config_short_source(const Config *config, const char *source)
{
    ARRAY_EACH (const KnownMod, mod, config->mods)
        if (mod->folder && path_is_under(source, mod->folder))
            return from_name_of(mod, source);
    return path_file_name(source);
}

static void print_changed_values(const Config *before, const Config *after, int index, Text *text)
{
    FIELDS_EACH (field, after, index) {
        const Key key = {index, field};
        Key old = {index, NULL};
        if (!config_section(after, index)->sources[tunable_row(field)].given)
            continue;
        if (field->scope & IS_PARAM)
            config_lookup_field(before, index, field->name, &old.field, &(Error){0});
        else
            old.field = config_field(before, index, tunable_row(field));
        if (!old.field ||
            memcmp(field_in(old.field, &config_section(before, index)->values),
                   field_in(field, &config_section(after, index)->values), field->size) == 0)
            continue;
        text_separate(text, "\n");
        config_print_key(after, key, text);
        text_add(text, ": ");
        config_print_value(before, old, text);
        text_add(text, " -> ");
        config_print_value(after, key, text);
    }
}

static bool is_in_force(const Config *config, int mod)
{
    return mod > 0 && mod <= config->mods.count && config->mods.items[mod - 1].folder;
}

// What comes and goes with a whole mod is not listed, as there may be hundreds of lines of it.
void config_print_changes(const Config *before, const Config *after, Text *text)
{
    bool mods_differ = false;
    for (int mod = 1; mod <= after->mods.count; mod++) {
        if (is_in_force(before, mod) == is_in_force(after, mod))
            continue;
        mods_differ = true;
        text_separate(text, "\n");
        text_format(text, "the mod %s is %s", after->mods.items[mod - 1].label.name,
                    is_in_force(after, mod) ? "on" : "off");
    }
    for (int i = 0; i < after->named_brains; i++) {
        const Brain *now = after->brains.items[i];
        const Brain *was = config_find_brain(before, brain_name(now));
        if (was == now || (!was && mods_differ))
            continue;
        text_separate(text, "\n");
        text_format(text, "the brain %s %s", brain_name(now), was ? "has changed" : "is new");
    }
    for (int index = 0; index < after->sections.count; index++) {
        const Section *now = config_section(after, index);
        const Section *was = index < before->sections.count ? config_section(before, index) : NULL;
        if (was && was->retired == now->retired && was->values.role == now->values.role) {
            print_changed_values(before, after, index, text);
            continue;
        }
        if (is_in_force(before, now->mod) != is_in_force(after, now->mod))
            continue;
        text_separate(text, "\n");
        text_format(text, "[%s] is %s", now->name, now->retired ? "gone" : "new");
    }
}
