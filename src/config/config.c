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
        ARRAY_PUSH(clone->mods, (KnownMod){mod->label, string_clone_or_null(mod->folder)});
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
    if (row < tunable_count) {
        const Field *field = &tunables[row];
        const bool is_unread = is_creature && field->scope & IF_READ && !owner->reads[row];
        return role_in(owner->values.role, field->scope) && !is_unread ? field : NULL;
    }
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

bool config_is_own(const Config *config, Key key)
{
    const Source source = config_source(config, key);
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
