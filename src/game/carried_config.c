#include "game/carried_config.h"

#include <string.h>

static void list_if_own(const Config *config, Key key, Text *list)
{
    if (!config_is_own(config, key) ||
        setting_is_personal(config_name(config, key.section), key.field ? key.field->name : NULL))
        return;
    config_print_key(config, key, list);
    text_add(list, " ");
    config_print_value(config, key, list);
    text_add(list, "\n");
}

// A line for each value that a section has of its own, with a line end before the first.
static Text list_settings(const Config *config)
{
    Text list = {0};
    text_add(&list, "\n");
    for (int section = 0; section < config->sections.count; section++) {
        if (config_section(config, section)->retired)
            continue;
        if (config_section(config, section)->family && config_section(config, section)->mod)
            text_format(&list, "%s.family true\n", config_name(config, section));
        list_if_own(config, (Key){section, NULL}, &list); // its `extends`
        for (int row = 0; row < KEY_ROWS; row++) {
            // A key that its own brain does not read may still reach a descendant's.
            const Field *field =
                row < tunable_count ? &tunables[row] : config_field(config, section, row);
            if (field)
                list_if_own(config, (Key){section, field}, &list);
        }
    }
    return list;
}

// Says `verb` of each line of a list, up to and including the first of `ends`, that the other list
// lacks.
static void say_lacking(Text *lines, const char *verb, const Text *list, const char *ends,
                        const Text *other)
{
    Text wanted = {0};
    // The lists are in one order, which spares most searches.
    const char *next = text_string(other);
    for (const char *line = text_string(list); line[0] && line[1]; line = strchr(line + 1, '\n')) {
        const int length = (int)strcspn(line + 1, ends);
        text_truncate(&wanted, 0);
        text_add_bytes(&wanted, line, length + 2);
        const char *found = string_starts_with(next, wanted.bytes)
                                ? next
                                : strstr(text_string(other), wanted.bytes);
        if (found)
            next = strchr(found + 1, '\n');
        else
            text_format(lines, "tape %s %.*s\n", verb, length, line + 1);
    }
    text_free(&wanted);
}

// The brains of every species, since any may yet be spawned.
static Text list_brains(const Config *config)
{
    Brains brains = {0};
    Text list = {0};
    ARRAY_EACH (const Section, section, config->sections)
        if (section->values.role == ROLE_CREATURE && section->values.kind.mind && !section->retired)
            brains_keep(&brains, section->values.kind.mind);
    LayerList files = brains_list_files(&brains);
    text_add(&list, "tape brains\n");
    ARRAY_EACH (Layer, file, files) {
        char *cursor = file->lines.bytes;
        const char *line;
        text_format(&list, "tape brain %s\n", file->brain);
        for (int number = 1; (line = string_next_line(&cursor)); number++)
            if (line[0])
                text_format(&list, "tape line %d %s\n", number, line);
    }
    layer_list_free(&files);
    brains_release(&brains);
    return list;
}

bool carried_config_update(CarriedConfig *carried, const Config *config, Text *lines)
{
    const int before = lines->length;
    const Text settings = list_settings(config);
    const Text brains = list_brains(config);
    if (strcmp(brains.bytes, text_string(&carried->brains)) != 0)
        text_add(lines, brains.bytes);
    text_free(&carried->brains);
    carried->brains = brains;
    say_lacking(lines, "unset", &carried->settings, " ", &settings);
    say_lacking(lines, "set", &settings, "\n", &carried->settings);
    text_free(&carried->settings);
    carried->settings = settings;
    return lines->length > before;
}

void carried_config_free(CarriedConfig *carried)
{
    text_free(&carried->settings);
    text_free(&carried->brains);
}
