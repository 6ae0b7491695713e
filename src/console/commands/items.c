// What the player carries, and makes.
#include "console/commands/commands.h"
#include "console/kind_names.h"
#include "console/select.h"
#include "sim/query/craft.h"

static bool read_item(Call *call, uint32_t roles, KindId *item)
{
    const Config *config = call->world->config;
    return call_kind(call, roles, item) &&
           (!config_section(config, *item)->family ||
            REFUSE(call, "%s is a family; name one of its members", config_name(config, *item)));
}

static bool read_amount(Call *call, uint32_t roles, KindId *item, int *count)
{
    *count = 1;
    if (call_has_count(call))
        return call_count(call, "N", MOST_ITEMS_AT_ONCE, count) && read_item(call, roles, item) &&
               call_done(call);
    return read_item(call, roles, item) &&
           (!call_peek(call) || call_count(call, "N", MOST_ITEMS_AT_ONCE, count)) &&
           call_done(call);
}

// A word that could be the item is the item, unless another follows: `give stones 5` is not for a
// player called so.
static bool has_receiver(const Call *call)
{
    const World *world = call->world;
    const char *word = call_peek(call);
    if (!word || call_has_count(call))
        return false;
    const bool is_followed = call_remaining(call) > 1;
    if (word[0] == '@')
        return true;
    return is_followed && is_player(world, select_named(world, call->speaker, word)) &&
           (name_equal(word, "player") ||
            kind_typed(world->config, word, FOR_CARRIED) == NO_SECTION ||
            kind_typed(world->config, call->words.items[call->next + 1], FOR_CARRIED) !=
                NO_SECTION);
}

static bool read_receivers(Call *call, Entities *receivers)
{
    Selector selector = {.type = SELECT_SELF};
    const char *word = has_receiver(call) ? call_take(call) : NULL;
    if (!(word ? select_word(call, word, &selector) : call_has_body(call)))
        return false;
    if (selector_is_group(&selector) && selector.type != SELECT_PLAYERS)
        return REFUSE(call, "only players have a pack; use @s, @p, @a or a name, not %.60s", word);
    selection_all(call->world, call->speaker, &selector, receivers);
    if (receivers->count == 0)
        return REFUSE(call, "no player is in the world");
    ARRAY_EACH (const Entity, receiver, *receivers)
        if (!is_player(call->world, *receiver))
            return REFUSE(call, "%.60s is no player, and has no pack", word);
    return true;
}

static bool run_give(Call *call)
{
    Entities receivers = {0};
    KindId item = NO_SECTION;
    int count = 0;
    int done = 0;
    const bool read =
        read_receivers(call, &receivers) && read_amount(call, FOR_CARRIED, &item, &count);
    for (int i = 0; read && i < receivers.count; i++) {
        call->speaker = receivers.items[i];
        done += call_order(call, (Order){.type = ORDER_GIVE, .item = {item, count}});
    }
    ARRAY_FREE(receivers);
    if (!select_forgive(call, done))
        return false;
    call_say(call, "gave %d %s", count, config_name(call->world->config, item));
    if (done > 1)
        text_format(&call->text, " to each of %d players", done);
    return true;
}

static bool run_hold(Call *call)
{
    KindId item;
    return read_item(call, FOR_CARRIED, &item) && call_done(call) &&
           call_order(call, (Order){.type = ORDER_HOLD, .item.kind = item});
}

static bool run_select(Call *call)
{
    int number;
    return call_integer(call, "N", 1, QUICK_SLOTS, &number) && call_done(call) &&
           call_order(call, (Order){.type = ORDER_SELECT, .quick_slot = number - 1});
}

static bool run_craft(Call *call)
{
    KindId item;
    int times;
    if (!read_amount(call, FOR_CRAFTED, &item, &times) ||
        !call_order(call, (Order){.type = ORDER_CRAFT, .item = {item, times}}))
        return false;
    const int count = times * yield_of(config_kind(call->world->config, item));
    cJSON_AddNumberToObject(call->json, "count", count);
    call_say(call, "made %d %s", count, config_name(call->world->config, item));
    return true;
}

static bool run_recipes(Call *call)
{
    const Config *config = call->world->config;
    cJSON *recipes = cJSON_AddObjectToObject(call->json, "recipes");
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!has_recipe(config, id))
            continue;
        const Kind *kind = config_kind(config, id);
        cJSON *needs = cJSON_AddObjectToObject(recipes, config_name(config, id));
        for (int i = 0; i < kind->item.recipe.count; i++)
            cJSON_AddNumberToObject(needs, kind->item.recipe.entries[i].name,
                                    kind->item.recipe.entries[i].amount);
        call_say(call, "%2d %-14s ", yield_of(kind), config_name(config, id));
        field_print(tunable_at(KEY(item.recipe)), kind, &call->text);
        if (!name_equal(kind->item.station, "none"))
            text_format(&call->text, ", at a %s", kind->item.station);
    }
    return call_done(call);
}

static bool handle(Call *call, int slot, Handling handling)
{
    return call_done(call) &&
           call_order(call, (Order){.type = ORDER_HANDLE, .handle = {slot, handling}});
}

static bool run_slot(Call *call)
{
    if (call_accept(call, "close"))
        return call_done(call) && call_order(call, (Order){.type = ORDER_CLOSE});
    if (call_accept(call, "lifted"))
        return handle(call, SLOT_LIFTED, HANDLING_DROP);
    const bool in_chest = call_accept(call, "chest");
    int number = SLOT_WORN + 1;
    if ((in_chest || !call_accept(call, "worn")) &&
        !call_integer(call, "N", 1, STORAGE_SLOTS, &number))
        return false;
    const int handling =
        call_peek(call) ? name_index(handling_names, call_peek(call)) : HANDLING_CLICK;
    call->next += call_peek(call) && handling >= 0;
    return handle(call, number - 1 + (in_chest ? FIRST_CHEST_SLOT : 0), (Handling)handling);
}

const Command item_commands[] = {
    {"give", "ITEM [N]", "Put items in the player's pack", run_give, COMPLETES_ITEMS, POWER_WORLD,
     RUNS_ON_HOST_FOR_OPS},
    {"hold", "ITEM", "Hold an item from the pack in your hand", run_hold, COMPLETES_ITEMS,
     POWER_WORLD, RUNS_ON_HOST},
    {"select", "N", "Take a quick slot in hand, as the wheel would", run_select, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_HOST},
    {"craft", "ITEM [N]", "Follow a recipe N times, from what the player has", run_craft,
     COMPLETES_ITEMS, POWER_WORLD, RUNS_ON_HOST},
    {"recipes", "", "List what can be crafted, and from what", run_recipes, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"slot", "N | worn | chest N [click | split | shift | drop] | lifted | close",
     "Handle a slot as the mouse would; 1 to 8 are the quick slots, and `lifted` drops what is "
     "lifted",
     run_slot, COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_HOST},
    {0},
};
