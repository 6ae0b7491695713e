#include "sim/change/shares.h"

#include <string.h>

#include "sim/change/belongings.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"
#include "sim/query/places.h"

// What one who is away has no room for lies where they left.
static void give_gift(World *world, Entity who, KindId gift)
{
    Inventory *inventory = GET(world, Inventory, who);
    const Stack stack = {gift, 1, 0};
    if (inventory_count(inventory, gift) > 0)
        return;
    if (HAS(world, Away, who))
        spawn_drop(world, inventory_add(world->config, inventory, stack),
                   raised(GET(world, Away, who)->position, 1));
    else
        player_receive(world, who, stack);
}

void shares_give_gift(World *world, KindId gift)
{
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++)
        give_gift(world, player_numbered(world, number), gift);
}

static void set_share(World *world, Entity who, const PlaceState *place, bool is_owed)
{
    if (is_owed && !HAS(world, Shares, who))
        ADD(world, Shares, who);
    if (HAS(world, Shares, who))
        GET(world, Shares, who)->places[place - world->places.items] = is_owed;
}

// One who joins under a second name gets no second share.
static bool is_same_person(const World *world, Entity a, Entity b)
{
    const char *key = GET(world, Player, a)->key;
    return a.id == b.id || (key[0] && strcmp(key, GET(world, Player, b)->key) == 0);
}

void shares_note_reward(World *world, Entity who, const PlaceState *place)
{
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++) {
        const Entity other = player_numbered(world, number);
        const bool has_taken = is_same_person(world, who, other);
        if (has_taken || !place->is_cleared)
            set_share(world, other, place, !has_taken);
    }
}

static bool is_slain_keeper(const World *world, KindId id)
{
    const int ruin = config_is_concrete(world->config, id, FOR_CREATURES)
                         ? config_kind(world->config, id)->island.ruin - 1
                         : -1;
    return ruin >= 0 && world->ruins[ruin].keeper.id && !is_alive(world, world->ruins[ruin].keeper);
}

// In the order of the quest's list, as the order of sections must not decide the slots.
static void give_past_gifts(World *world, Entity who)
{
    const Config *config = world->config;
    const NameList *gifts = &config_quest(config)->gifts;
    for (const struct ListEntry *gift = gifts->entries; gift < gifts->entries + gifts->count;
         gift++) {
        const KindId item = config_find_kind(config, gift->name, FOR_ITEMS);
        bool is_won = world->progress.offered;
        for (KindId id = 0; id < config->sections.count; id++) {
            const NameList *drops = &config_kind(config, id)->remains.drops;
            for (int i = 0; is_slain_keeper(world, id) && i < drops->count; i++)
                is_won |= name_equal(drops->entries[i].name, gift->name);
        }
        if (is_won && item != NO_SECTION)
            give_gift(world, who, item);
    }
}

void shares_catch_up(World *world, Entity who)
{
    PlayerNumber first_name = FIRST_PLAYER;
    while (!is_same_person(world, who, player_numbered(world, first_name)))
        first_name++;
    const Entity same = player_numbered(world, first_name);
    give_past_gifts(world, who);
    ARRAY_EACH (const PlaceState, place, world->places)
        if (place->is_cleared && place_part(world, place, FEATURE_REWARD).id)
            set_share(world, who, place,
                      same.id == who.id || place_keeps_share_for(world, place, same));
}
