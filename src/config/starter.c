#include "config/starter.h"

static const char introduction[] =
    "; Golemwood's settings. Remove the ; in front of a setting, change its value and save the\n"
    "; file: a running game takes it up at once. In the console, `get golem` lists every key of a\n"
    "; section, and `help golem.memory` explains one.\n";

static const char ending[] =
    "\n; A new species starts from an old one. Then try `spawn boar` in the console.\n"
    "; [boar]\n"
    "; extends = pig\n"
    "; hp = 80\n"
    "; tint = 806050\n";

static void print_section(const Config *config, int index, Text *text)
{
    const Section *section = config_section(config, index);
    static const char *const creature_keys[] = {"aggro_range", "attack_range", "alarm_range",
                                                "hp",          "damage",       NULL};
    const bool is_creature = role_in(section->values.role, FOR_CREATURES);
    text_format(text, "\n[%s]\n", section->name);
    FIELDS_EACH (field, config, index) {
        if (is_creature && name_index(creature_keys, field->name) < 0)
            continue;
        const int start = text->length;
        text_format(text, "; %s = ", field->name);
        field_print(field, &section->values, text);
        const int comment_column = 32;
        const int padding = comment_column - (text->length - start);
        text_format(text, "%*s ; %s", padding > 0 ? padding : 0, "", field->help);
        if (field->type != FIELD_CHOICES && field->type != FIELD_BOOL) {
            text_add(text, " (");
            field_print_allowed(field, text);
            text_add(text, ")");
        }
        text_add(text, "\n");
    }
}

// These come first, since theirs is the range that most people are looking for.
static bool is_guardian(const Config *config, int index)
{
    return config_is_concrete(config, index, FOR_CREATURES) &&
           config_kind(config, index)->tag == TAG_GOLEM;
}

void starter_print(const Config *defaults, Text *text)
{
    static const uint32_t order[] = {FOR_CREATURES, 1 << ROLE_WORLD, 1 << ROLE_VIDEO,
                                     1 << ROLE_AUDIO, 1 << ROLE_KEYS};
    text_add(text, introduction);
    for (int i = 0; i < defaults->sections.count; i++)
        if (is_guardian(defaults, i))
            print_section(defaults, i, text);
    for (int group = 0; group < COUNT_OF(order); group++)
        for (int i = 0; i < defaults->sections.count; i++)
            if (config_is_concrete(defaults, i, order[group]) && !is_guardian(defaults, i))
                print_section(defaults, i, text);
    text_add(text, ending);
}
