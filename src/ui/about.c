#include "ui/about.h"

#include <stdarg.h>
#include <stdio.h>

#include "platform/buttons.h"
#include "ui/icons.h"

PRINTF_LIKE(3) static void say_if(Text *text, bool holds, const char *format, ...)
{
    if (!holds)
        return;
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_separate(text, "\n");
    text_add(text, line);
}

static float blow_on(const Config *config, KindId tool, Tag tag)
{
    const Hit *hit = config_hit(config, tool, tag);
    return hit ? hit->flat_damage + hit->damage_share * config_kind(config, tool)->weapon.damage
               : 0;
}

static void about_tool(const Config *config, KindId id, const Kind *tool, Text *text)
{
    say_if(text, blow_on(config, id, TAG_ROCK) > blow_on(config, config->hands, TAG_ROCK),
           "Mines rock and ore");
    say_if(text, blow_on(config, id, TAG_TREE) > blow_on(config, config->hands, TAG_TREE),
           "Fells trees");
    say_if(text, tool->weapon.dig_depth > 0, "%s lowers the ground, and %s raises it",
           button_prompt(config_keys(config), ACTION_ATTACK),
           button_prompt(config_keys(config), ACTION_USE));
    say_if(text, !name_equal(tool->weapon.ammo, "none"), "Shoots: %s",
           title_of(tool->weapon.ammo).text);
    say_if(text, true, "Damage %.0f, and %.0f to golems",
           (double)blow_on(config, id, TAG_STRONG_ANIMAL), (double)blow_on(config, id, TAG_GOLEM));
}

static void about_building(const Kind *kind, Text *text)
{
    static const char *const purposes[PURPOSE_COUNT] = {
        [PURPOSE_DOOR] = "Lets you through, and keeps creatures out",
        [PURPOSE_FIRE] = "Cooks meat. Feed it wood",
        [PURPOSE_FURNACE] = "Smelts ore into iron. Feed it wood",
        [PURPOSE_WORKBENCH] = "Stand by it to craft better things",
        [PURPOSE_BED] = "Sleep through the night, and wake here if you die",
        [PURPOSE_CHEST] = "Stores things",
        [PURPOSE_TRAP] = "Baited with berries, it catches pigs and rabbits",
    };
    static const char *const shapes[SHAPE_COUNT] = {
        [SHAPE_WALL] = "Keeps creatures out, until a golem breaks it",
        [SHAPE_FENCE] = "Pens animals in. You can jump it",
        [SHAPE_FLOOR] = "Levels the ground",
        [SHAPE_ROOF] = "Under it you heal faster, and need less",
    };
    const char *use = purposes[kind->building.purpose] ? purposes[kind->building.purpose]
                                                       : shapes[kind->building.shape];
    say_if(text, use, "%s", use ? use : "");
    say_if(text, kind->building.shape == SHAPE_WALL, "Strength %.0f", (double)kind->hp);
}

static bool is_listed(const NameList *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_equal(list->entries[i].name, name))
            return true;
    return false;
}

static void about_crafting(const Config *config, const char *name, Text *text)
{
    enum { MOST_NAMED = 4 };
    int count = 0;
    ARRAY_EACH (const Section, section, config->sections) {
        if (!role_in(section->values.role, FOR_CARRIED) ||
            !is_listed(&section->values.kind.item.recipe, name))
            continue;
        say_if(text, count == 0, "Makes");
        if (count <= MOST_NAMED)
            text_format(text, "%s %s", count ? "," : "",
                        count < MOST_NAMED ? title_of(section->name).text : "and more");
        count++;
    }
}

void about_print(const Config *config, KindId item, Text *text)
{
    const Kind *kind = config_kind(config, item);
    if (kind->role == ROLE_TOOL)
        about_tool(config, item, kind, text);
    if (kind->role == ROLE_BUILDING)
        about_building(kind, text);
    say_if(text, kind->item.flame > 0, "Gives light, and keeps tigers off");
    say_if(text, kind->item.food > 0, "Food +%.0f", (double)kind->item.food);
    say_if(text, kind->item.water > 0, "Water +%.0f", (double)kind->item.water);
    say_if(text, kind->item.healing > 0, "Health +%.0f", (double)kind->item.healing);
    say_if(text, kind->item.armour > 0, "Worn, it stops %.0f%% of a blow",
           (double)kind->item.armour * 100);
    say_if(text, kind->item.bait, "Baits a trap");
    say_if(text, kind->item.fuel > 0 && kind->role == ROLE_ITEM, "Feeds a fire for %.0f s",
           (double)kind->item.fuel);
    say_if(text, kind->item.cooks_in != PURPOSE_NONE, "A %s turns it to %s",
           purpose_names[kind->item.cooks_in], title_of(kind->item.cooks_to).text);
    say_if(text, config_find_kind(config, kind->item.fills_to, FOR_ITEMS) != NO_SECTION,
           "Fill it at a pond");
    say_if(text, is_listed(&config_quest(config)->offering, config_name(config, item)),
           "The beacon needs it");
    about_crafting(config, config_name(config, item), text);
}
