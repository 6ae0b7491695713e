// Keys, values and their sources as text, and what differs between two configs.
#include <string.h>

#include "config/config.h"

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
    const Source source = config_source(config, key);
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
