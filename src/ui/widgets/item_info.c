#include "ui/widgets/item_info.h"

#include <stdarg.h>
#include <stdio.h>

#include "sim/read_player.h"
#include "ui/brains/plain_words.h"
#include "ui/words/titles.h"

PRINTF_LIKE(3) static void add_line_if(Text *text, bool holds, const char *format, ...)
{
    if (!holds)
        return;
    text_separate(text, "\n");
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

static float blow_on(const Config *config, KindId tool, Tag tag)
{
    const Hit *hit = config_hit(config, tool, tag);
    return hit ? hit->flat_damage + hit->damage_share * config_kind(config, tool)->weapon.damage
               : 0;
}

static bool is_better_than_hands(const Config *config, KindId tool, Tag tag)
{
    return blow_on(config, tool, tag) > blow_on(config, config->hands, tag);
}

bool is_for_work(const Config *config, KindId tool)
{
    const Kind *kind = config_kind(config, tool);
    return kind->weapon.tills || kind->weapon.dig_depth > 0 || kind->weapon.cast_range > 0 ||
           kind->item.flame > 0 ||
           (move_of(config, kind) == NO_SECTION && (is_better_than_hands(config, tool, TAG_ROCK) ||
                                                    is_better_than_hands(config, tool, TAG_TREE)));
}

// How a stat is shown. What stands before and after its number may be null.
typedef struct StatLook {
    Symbol symbol;
    Hue colour;
    const char *label, *sign, *unit;
} StatLook;

static void add_stat(Stats *stats, float value, StatLook look)
{
    ASSERT(stats->count < MOST_STATS);
    Stat *stat = &stats->items[stats->count++];
    *stat = (Stat){.symbol = look.symbol, .colour = look.colour, .label = look.label};
    snprintf(stat->value, sizeof stat->value, "%s%.4g%s", look.sign ? look.sign : "", (double)value,
             look.unit ? look.unit : "");
}

static void add_weapon_stats(const Config *config, KindId id, Stats *stats)
{
    const Weapon *weapon = &config_kind(config, id)->weapon;
    const float blow = roundf(blow_on(config, id, TAG_STRONG_ANIMAL));
    const float on_golems = roundf(blow_on(config, id, TAG_GOLEM));
    const float on_wood = roundf(blow_on(config, id, TAG_WOOD));
    add_stat(stats, blow, (StatLook){SYMBOL_SWORD, HUE_STEEL, .label = "Damage"});
    if (on_golems != blow)
        add_stat(stats, on_golems, (StatLook){SYMBOL_RUNESTONE, HUE_STEEL, .label = "To golems"});
    if (on_wood > blow)
        add_stat(stats, on_wood, (StatLook){SYMBOL_AXE, HUE_FOOD, .label = "To wood"});
    if (weapon->draw_time > 0)
        add_stat(stats, weapon->draw_gain,
                 (StatLook){SYMBOL_ARROW, HUE_FLAME, "Fully drawn", .sign = "\u00D7"});
    if (weapon->block > 0) {
        add_stat(stats, roundf(100 * weapon->block),
                 (StatLook){SYMBOL_SHIELD, HUE_WATER, "Blocks", .unit = "%"});
        add_stat(stats, roundf(weapon->stagger),
                 (StatLook){SYMBOL_BOLT, HUE_FLAME, .label = "Stagger"});
        add_stat(stats, weapon->sneak_factor,
                 (StatLook){SYMBOL_MOON, HUE_STEALTH, "From stealth", .sign = "\u00D7"});
    }
}

Stats item_info_stats(const Config *config, KindId item)
{
    const Kind *kind = config_kind(config, item);
    Stats stats = {0};
    if (kind->role == ROLE_CREATURE)
        return stats;
    if (kind->role == ROLE_TOOL && kind->weapon.cast_range == 0 &&
        move_of(config, kind) == NO_SECTION)
        add_weapon_stats(config, item, &stats);
    const ItemTraits *ware = &kind->item;
    if (ware->food > 0)
        add_stat(&stats, roundf(ware->food),
                 (StatLook){SYMBOL_MEAT, HUE_FOOD, "Food", .sign = "+"});
    if (ware->water > 0)
        add_stat(&stats, roundf(ware->water),
                 (StatLook){SYMBOL_DROP, HUE_WATER, "Water", .sign = "+"});
    if (ware->healing > 0)
        add_stat(&stats, roundf(ware->healing),
                 (StatLook){SYMBOL_HEART, HUE_HEALTH, "Health", .sign = "+"});
    if (ware->armour > 0)
        add_stat(&stats, roundf(100 * ware->armour),
                 (StatLook){SYMBOL_SHIELD, HUE_STEEL, "Worn, it stops", .unit = "%"});
    return stats;
}

static void print_move(const UiContext *ui, const Kind *kind, Text *text)
{
    const Config *config = ui->world->config;
    const Kind *move = config_kind(config, move_of(config, kind));
    add_line_if(text, true, "Damage %.0f, ready again in %s s", (double)move->weapon.damage,
                number_text(move->move.cooldown).text);
    if (kind->role == ROLE_BUILDING && defence_has_range(kind))
        text_format(text, ", range %s m", number_text(kind->building.trigger_range).text);
    add_line_if(text, kind->role == ROLE_TOOL && move->move.stamina_cost > 0, "Costs %.0f stamina",
                (double)move->move.stamina_cost);
    add_line_if(text, kind->role == ROLE_BUILDING && kind->building.charges > 0,
                "%d charges; one %s rearms it", kind->building.charges,
                title_of(kind->building.rearmed_with).text);
}

static void print_tool(const UiContext *ui, KindId id, const Kind *tool, Text *text)
{
    const Config *config = ui->world->config;
    add_line_if(text, is_better_than_hands(config, id, TAG_ROCK), "Mines rock and ore");
    add_line_if(text, is_better_than_hands(config, id, TAG_TREE), "Fells trees");
    add_line_if(text, tool->weapon.dig_depth > 0, "%s lowers the ground, and %s raises it",
                ui_key(ui, ACTION_ATTACK).text, ui_key(ui, ACTION_USE).text);
    add_line_if(text, !name_equal(tool->weapon.ammo, "none"), "Shoots: %s",
                title_of(tool->weapon.ammo).text);
    add_line_if(text, tool->weapon.tills, "%s tills the ground, for seeds",
                ui_key(ui, ACTION_USE).text);
    add_line_if(text, tool->weapon.cast_range > 0,
                "Casts %.0f m into deep water. Reel in as soon as a fish bites",
                (double)tool->weapon.cast_range);
}

static void print_placing(const Kind *kind, Text *text)
{
    const bool is_sheet = has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF);
    add_line_if(text, is_sheet, "Drag a rectangle, or aim into a closed room to cover it all");
    add_line_if(text, is_upright(kind) && can_be_dragged(kind),
                "Drag a run, or from corner to corner for all four sides");
    add_line_if(text, is_walling(kind) && !can_be_dragged(kind),
                "Aim at a wall to set it in its place");
    add_line_if(text, is_upgrade(kind), "Aim at a %s to build it there",
                title_of(kind->building.upgrades).text);
    add_line_if(text, has_shape(kind, SHAPE_HUNG), "Hangs on a wall or a post");
}

static void print_building(const Kind *kind, Text *text)
{
    static const char *const purposes[PURPOSE_COUNT] = {
        [PURPOSE_DOOR] = "Lets you through, and keeps creatures out",
        [PURPOSE_FIRE] = "Cooks meat. Feed it wood",
        [PURPOSE_FURNACE] = "Smelts ore into iron. Feed it wood",
        [PURPOSE_WORKBENCH] = "Stand by it to craft better things",
        [PURPOSE_BED] = "Sleep through the night, and wake here if you die",
        [PURPOSE_CHEST] = "Stores things, and what your golem gathers",
        [PURPOSE_PLOT] = "Soil for seeds",
        [PURPOSE_TRAP] = "Baited with berries, it catches pigs and rabbits",
        [PURPOSE_SIGN] = "Says whatever you write on it",
    };
    static const char *const shapes[SHAPE_COUNT] = {
        [SHAPE_WALL] = "Keeps creatures out, until a golem breaks it",
        [SHAPE_WINDOW] = "Lets light and arrows through, and nobody in",
        [SHAPE_POST] = "Bears a porch or a wide hall, with no wall",
        [SHAPE_FENCE] = "Pens animals in, or guards an edge. You can jump it",
        [SHAPE_FLOOR] = "Stays level over a slope. On top of walls, it makes another storey",
        [SHAPE_ROOF] = "Keeps rain off. Under it you heal faster, and need less",
        [SHAPE_LADDER] = "Climbs a storey in the space of one cell",
        [SHAPE_RUG] = "Lies on a floor, under the furniture",
    };
    const Structure *building = &kind->building;
    const char *use =
        purposes[building->purpose] ? purposes[building->purpose] : shapes[building->shape];
    add_line_if(text, use, "%s", use ? use : "");
    add_line_if(text, building->shape == SHAPE_STAIRS,
                "Rises %.0f m, away from you as you build it", (double)kind->height);
    print_placing(kind, text);
    add_line_if(text, is_bearer(kind), "Strength %.0f. Holds up floors and roofs within %d m",
                (double)kind->hp, building->span);
    add_line_if(text, building->material != MATERIAL_NONE && !is_bearer(kind), "Strength %.0f",
                (double)kind->hp);
    add_line_if(text, building->comfort > 0, "Comfort +%d in the room where you sleep",
                building->comfort);
}

static bool is_listed(const NameList *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_equal(list->entries[i].name, name))
            return true;
    return false;
}

static void print_crafting(const Config *config, const char *name, Text *text)
{
    enum { MOST_NAMED = 4 };
    int count = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!has_recipe(config, id) || !is_listed(&config_kind(config, id)->item.recipe, name))
            continue;
        add_line_if(text, count == 0, "Makes");
        if (count <= MOST_NAMED)
            text_format(text, "%s %s", count ? "," : "",
                        count < MOST_NAMED ? title_of(config_name(config, id)).text : "and more");
        count++;
    }
}

static void print_creature(const Kind *kind, Text *text)
{
    add_line_if(text, true, "A creature of your own, which wakes beside you");
    const char *separator = "\nTell it to ";
    for (Duty duty = 0; duty < DUTY_COUNT; duty++)
        if (knows_duty(kind, duty)) {
            const bool is_last = kind->mind->duties >> duty == 1;
            text_format(text, "%s%s", is_last && separator[0] == ',' ? " or " : separator,
                        duty_names[duty]);
            separator = ", ";
        }
    add_line_if(text, kind->duties.rune_slots > 0, "Takes %d runes", kind->duties.rune_slots);
    add_line_if(text, true, "Built again after a fall, it is the same one");
}

static void print_rune(const Config *config, const Brain *rune, Text *text)
{
    add_line_if(text, true, "Set in your golem, it adds to its mind:\n");
    plain_print_rune(config, rune, text);
}

static void print_eaters(const Config *config, KindId item, Text *text)
{
    int count = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!config_is_concrete(config, id, FOR_CREATURES) ||
            !species_eats(config, config_kind(config, id), item))
            continue;
        add_line_if(text, count == 0, "A treat for:");
        text_format(text, "%s %s", count++ ? "," : "", title_of(config_name(config, id)).text);
    }
}

void item_info_print(const UiContext *ui, KindId item, Text *text)
{
    const Config *config = ui->world->config;
    const Kind *kind = config_kind(config, item);
    if (kind->role == ROLE_CREATURE) {
        print_creature(kind, text);
        return;
    }
    add_line_if(text, kind->blurb[0], "%s", kind->blurb);
    if (move_of(config, kind) != NO_SECTION)
        print_move(ui, kind, text);
    if (rune_brain(config, item))
        print_rune(config, rune_brain(config, item), text);
    if (kind->role == ROLE_TOOL)
        print_tool(ui, item, kind, text);
    if (kind->role == ROLE_BUILDING)
        print_building(kind, text);
    add_line_if(text, kind->item.flame > 0, "Gives light, and keeps tigers off");
    add_line_if(text, config_find_kind(config, kind->item.grows_to, FOR_PROPS) != NO_SECTION,
                "Sown in wet, tilled soil, it is a ripe %s in %.0f minutes",
                title_of(kind->item.grows_to).text, (double)ceilf(kind->item.ripen_time / 60));
    print_eaters(config, item, text);
    add_line_if(text, kind->item.bait, "Baits a trap");
    add_line_if(text, kind->item.fuel > 0 && kind->role == ROLE_ITEM, "Feeds a fire for %.0f s",
                (double)kind->item.fuel);
    add_line_if(text, kind->item.cooks_in != PURPOSE_NONE, "A %s turns it to %s",
                purpose_names[kind->item.cooks_in], title_of(kind->item.cooks_to).text);
    add_line_if(text, config_find_kind(config, kind->item.fills_to, FOR_ITEMS) != NO_SECTION,
                "Fill it at a pond");
    add_line_if(text, is_listed(&config_quest(config)->offering, config_name(config, item)),
                "The beacon needs it");
    print_crafting(config, config_name(config, item), text);
}
