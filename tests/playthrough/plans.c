// Each call looks at the world afresh, so a death or a broken tool needs no handling of its own.
#include "playthrough/bot.h"
#include "sim/data/inventory.h"
#include "sim/query/assault.h"
#include "sim/query/companions.h"
#include "sim/read_places.h"

typedef struct Supply {
    const char *item;
    int count;
} Supply;

// What it does before each keeper, and before the beacon.
typedef struct Act {
    int places; // cleared in all
    int golems; // as far as it has cores
    Supply needs[12];
} Act;

static const Act acts[RUINS + 1] = {
    {8, 0, {{"bandage", 4}, {"spikes", 16}, {"battlement", 20}}},
    {15,
     2,
     {{"iron_pickaxe", 1},
      {"iron_armour", 1},
      {"iron_spear", 1},
      {"longbow", 1},
      {"arrow", 30},
      {"arrow_tower", 2},
      {"bandage", 6}}},
    {21,
     2,
     {{"nacre_armour", 1}, {"iron_spear", 1}, {"geyser_trap", 2}, {"spikes", 16}, {"bandage", 8}}},
    {MAX_PLACES,
     4,
     {{"iron_axe", 1},
      {"longbow", 1},
      {"fire_trap", 6},
      {"arrow_tower", 3},
      {"spikes", 16},
      {"arrow", 40},
      {"bandage", 12},
      {"battlement", 30},
      {"stick", 30},
      {"log", 24},
      {"cooked_meat", 2}}},
};

// And before it lights the beacon again.
static const Act second_try = {MAX_PLACES,
                               0,
                               {{"arrow", 40},
                                {"bandage", 14},
                                {"battlement", 30},
                                {"stick", 30},
                                {"log", 16},
                                {"cooked_meat", 2}}};

static int count_of(const Bot *bot, const char *item)
{
    return bot_count(bot, bot_kind(bot, item));
}

static void use_on_itself(Bot *bot, KindId item)
{
    bot_hold(bot, item);
    bot_look(bot, GET(bot->world, Body, bot->self)->yaw, 85);
    bot_tap(bot, ACTION_USE);
}

static bool is_fighting_rune(const Bot *bot, KindId item)
{
    const Brain *rune = rune_brain(bot->world->config, item);
    for (int i = 0; rune && i < rune->effects.count; i++)
        if (rune->effects.items[i].id == EFFECT_PERFORM ||
            rune->effects.items[i].id == EFFECT_BLAST)
            return true;
    return false;
}

enum { WORTH_KEEPING = 60 };

static float worth_of(const Bot *bot, KindId item)
{
    static const char *const goods[] = {
        "iron", "stone",   "log",       "stick",          "fibre",       "rope",
        "hide", "arrow",   "heart",     "resin",          "nacre",       "obsidian",
        "core", "bandage", "waterskin", "full_waterskin", "battlement",  "workbench",
        "bed",  "furnace", "campfire",  "meat",           "cooked_meat", NULL};
    static const char *const offerings[] = {"carrot", "pumpkin", NULL};
    static const char *const bettered[][2] = {
        {"pickaxe", "iron_pickaxe"}, {"axe", "iron_axe"}, {"spear", "iron_spear"},
        {"bow", "longbow"},          {"hoe", "hoe"},      {"torch", "torch"}};
    const Kind *kind = config_kind(bot->world->config, item);
    const char *name = config_name(bot->world->config, item);
    for (int i = 0; i < COUNT_OF(bettered); i++)
        if (name_equal(name, bettered[i][0]) && count_of(bot, bettered[i][1]) > 0)
            return 0;
    if (kind->role == ROLE_TOOL || kind->building.purpose == PURPOSE_DEFENCE ||
        name_index(goods, name) >= 0)
        return kind->item.stack == 1 && bot_count(bot, item) > 1 ? 0 : WORTH_KEEPING;
    return name_index(offerings, name) >= 0 || is_fighting_rune(bot, item)
               ? 40
               : min_float(kind->item.food, WORTH_KEEPING - 1);
}

// It puts on what is better, uses what improves it and, when the pack is nearly full, throws out
// junk.
static void sort_pack(Bot *bot)
{
    static const char *const spare[] = {"core", "nacre", "hide", "workbench", "iron"};
    const Config *config = bot->world->config;
    const Inventory *inventory = GET(bot->world, Inventory, bot->self);
    int empty = 0;
    int junk = -1;
    float least = WORTH_KEEPING;
    for (int slot = 0; slot < STORAGE_SLOTS; slot++) {
        const KindId item = inventory->items[slot];
        const KindId worn = inventory->items[SLOT_WORN];
        if (item == NO_SECTION) {
            empty++;
        } else if (config_kind(config, item)->attraction.improves.count > 0 ||
                   config_kind(config, item)->item.armour >
                       (worn == NO_SECTION ? 0 : config_kind(config, worn)->item.armour)) {
            use_on_itself(bot, item);
            return;
        } else if (worth_of(bot, item) < least) {
            least = worth_of(bot, item);
            junk = slot;
        }
    }
    for (int i = 0; i < COUNT_OF(spare) && empty == 0 && junk < 0; i++)
        for (int slot = 0; slot < STORAGE_SLOTS; slot++)
            junk = inventory->items[slot] == bot_kind(bot, spare[i]) ? slot : junk;
    if (empty < 5 && junk >= 0)
        bot_order(bot, (Order){.type = ORDER_HANDLE, .handle = {junk, HANDLING_DROP}});
}

static const char *stay_alive(Bot *bot)
{
    const Entity pack = bot_find(bot, config_find_purpose(bot->world->config, PURPOSE_PACK), true);
    if (!bot_lives(bot)) {
        bot_tap(bot, ACTION_RESPAWN);
        return "respawning";
    }
    sort_pack(bot);
    if (pack.id) {
        bot->activity = ACTIVITY_WALKING;
        bot_shun_unless(bot, bot_use(bot, pack), pack);
        return "the lost pack";
    }
    if (assault_is_under_way(bot->world) || bot->world->progress.stage == STAGE_BURNING)
        return NULL;
    if (bot_player(bot)->thirst < 30) {
        bot_fetch_water(bot);
        return "water";
    }
    return bot_player(bot)->hunger < 25 && bot_lacks(bot, "berry", 9) ? "berries" : NULL;
}

static const char *hold_home(Bot *bot)
{
    const World *world = bot->world;
    if (world->progress.stage == STAGE_BURNING && !assault_is_under_way(world)) {
        bot_go_to(bot, flat(position_of(world, world->progress.beacon)), 12);
        bot_guard(bot, 2);
        return "a night with no siege";
    }
    if (assault_is_under_way(world)) {
        bot_defend(bot);
        return world->progress.stage == STAGE_BURNING ? "the siege" : "raids";
    }
    if (world->progress.assault.stage != ASSAULT_ANNOUNCED)
        return NULL;
    bot->activity = ACTIVITY_WALKING;
    if (vec2_distance(bot_place(bot), world->progress.assault.goal) > 25) {
        bot_go_to(bot, world->progress.assault.goal, 10);
    } else if (bot_distance(bot, world->progress.beacon) > 25 || !bot_fortify(bot)) {
        bot->activity = ACTIVITY_WAITING;
        bot_guard(bot, 1);
    }
    return "getting ready";
}

static const char *make_camp(Bot *bot)
{
    if ((count_of(bot, "iron_axe") == 0 && bot_lacks(bot, "axe", 1)) ||
        (count_of(bot, "iron_spear") == 0 && bot_lacks(bot, "spear", 1)) ||
        (count_of(bot, "iron_pickaxe") == 0 && bot_lacks(bot, "pickaxe", 1)))
        return "stone tools";
    if (count_of(bot, "full_waterskin") == 0 && bot_lacks(bot, "waterskin", 1))
        return "a waterskin";
    // The moment that it has the makings.
    if ((count_of(bot, "iron") >= 8 && bot_lacks(bot, "iron_pickaxe", 1)) ||
        (count_of(bot, "iron") >= 18 && count_of(bot, "nacre_armour") == 0 &&
         bot_lacks(bot, "iron_armour", 1)) ||
        (count_of(bot, "iron") >= 6 && count_of(bot, "nacre") >= 10 &&
         bot_lacks(bot, "nacre_armour", 1)))
        return "gear";
    return NULL;
}

// True if it did something towards so many golems, or set a rune in one.
static bool tends_golems(Bot *bot, int wanted)
{
    const World *world = bot->world;
    const Inventory *inventory = GET(world, Inventory, bot->self);
    int count = 0;
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity golem = OWNER(world, Companion, row);
        if (!is_alive(world, golem))
            continue;
        count++;
        for (int slot = 0; slot < STORAGE_SLOTS && free_rune_slot(world, golem) >= 0 &&
                           bot_distance(bot, golem) < 10 && !bot_shuns(bot, golem);
             slot++) {
            const KindId rune = inventory->items[slot];
            if (rune == NO_SECTION || !is_fighting_rune(bot, rune))
                continue;
            const int before = bot_count(bot, rune);
            bot->activity = ACTIVITY_MAKING;
            bot_hold(bot, rune);
            bot_shun_unless(bot, bot_use(bot, golem) && bot_count(bot, rune) < before, golem);
            return true;
        }
    }
    return count < wanted && count_of(bot, "core") > 0 && bot_lacks(bot, "bound_golem", 1);
}

static bool lacks_for(Bot *bot, const Act *act)
{
    for (const Supply *need = act->needs; need->item; need++)
        if (!(name_equal(need->item, "iron_armour") && count_of(bot, "nacre_armour") > 0) &&
            bot_lacks(bot, need->item, need->count))
            return true;
    return tends_golems(bot, act->golems);
}

static bool is_between_places(const Bot *bot)
{
    const PlaceState *place = place_near(bot->world, bot_place(bot), 2 * PLACE_MARGIN);
    return !place || place->is_cleared || place_settings(bot->world, place)->task == TASK_KEEPER;
}

static const char *follow_quest(Bot *bot)
{
    const World *world = bot->world;
    int number = 0;
    while (number < RUINS && !is_alive(world, world->ruins[number].keeper))
        number++;
    const Act *act = world->progress.offered ? &second_try : &acts[number];
    if (!world->progress.offered && bot_lacks(bot, "heart", number))
        return "a heart";
    if (number > 0 && bot_make_home(bot))
        return "a home";
    // The fort takes so much that it gathers for it between outings. When those run out and it has
    // long met nothing new, it lights the beacon with what it has.
    const float dull_minutes = seconds_since(world, bot->ledger.novel_at) / 60;
    const bool is_impatient =
        act == &acts[RUINS] && world->progress.raids == RUINS && dull_minutes > 3;
    if (number == RUINS && dull_minutes < 2.25f && is_between_places(bot) && lacks_for(bot, act))
        return "supplies";
    if ((places_cleared(world) < act->places || world->progress.raids < number) &&
        bot_explore(bot, number >= 2))
        return "places";
    if (!is_impatient && lacks_for(bot, act))
        return "supplies";
    if (world->progress.raids < number) {
        bot->activity = ACTIVITY_WAITING;
        bot_guard(bot, 2);
        return "getting ready";
    }
    if (number < RUINS) {
        bot->activity = ACTIVITY_WALKING;
        if (bot_go_to(bot, world->ruins[number].place, 14)) {
            bot->activity = ACTIVITY_FIGHTING;
            bot_destroy(bot, world->ruins[number].keeper);
        }
        return "keepers";
    }
    if (bot_player(bot)->thirst < 65 && count_of(bot, "full_waterskin") == 0)
        bot_fetch_water(bot);
    bot->activity = ACTIVITY_WALKING;
    bot->unbuildable.count = 0;
    bot_go_to(bot, flat(position_of(world, world->progress.beacon)), 12);
    while (bot_lives(bot) && bot_fortify(bot))
        continue;
    bot_use(bot, world->progress.beacon);
    return "the fort";
}

const char *bot_advance(Bot *bot)
{
    static const char *(*const concerns[])(Bot * bot) = {stay_alive, hold_home, make_camp,
                                                         follow_quest};
    const char *aim = NULL;
    for (int i = 0; !aim; i++)
        aim = concerns[i](bot);
    return aim;
}
