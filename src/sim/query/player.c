#include "sim/query/player.h"

#include "sim/data/inventory.h"
#include "sim/query/party.h"
#include "sim/query/pieces.h"

Stack in_hand(const World *world, Entity who)
{
    if (GET(world, Builder, who)->choice != NO_SECTION)
        return NO_STACK;
    return inventory_get(GET(world, Inventory, who), GET(world, Player, who)->selected);
}

KindId piece_in_hand(const World *world, Entity who)
{
    const KindId choice = GET(world, Builder, who)->choice;
    const KindId held = choice != NO_SECTION ? choice : in_hand(world, who).item;
    return held != NO_SECTION && config_kind(world->config, held)->role == ROLE_BUILDING
               ? held
               : NO_SECTION;
}

const Kind *kind_in_hand(const World *world, Entity who)
{
    const Stack held = in_hand(world, who);
    return held.count > 0 ? config_kind(world->config, held.item) : NULL;
}

KindId tool_in_hand(const World *world, Entity who)
{
    const Kind *held = kind_in_hand(world, who);
    return held && held->role == ROLE_TOOL ? in_hand(world, who).item : world->config->hands;
}

vec3s player_direction(const World *world, Entity who)
{
    return view_direction(GET(world, Body, who)->yaw, GET(world, Player, who)->pitch);
}

const Inventory *opened_chest(const World *world, Entity who)
{
    const Entity opened = GET(world, Player, who)->opened;
    return HAS(world, Piece, opened) &&
                   party_allows_reach(world, who, opened, working_range(world, who))
               ? FIND(world, Inventory, opened)
               : NULL;
}

const char *killer_name(const World *world, Entity who)
{
    const Player *player = GET(world, Player, who);
    return player->harm == HARM_BLOW && player->harmed_by != NO_SECTION
               ? config_name(world->config, player->harmed_by)
               : harm_names[player->harm];
}

bool is_sheltered(const World *world, Entity who)
{
    return is_covered(world, raised(position_of(world, who), 1));
}

KindId refill_of_held(const World *world, Entity who)
{
    const Config *config = world->config;
    const Stack held = in_hand(world, who);
    if (held.count == 0)
        return NO_SECTION;
    const Kind *kind = config_kind(config, held.item);
    const KindId emptied = config_find_kind(config, kind->item.leaves, FOR_ITEMS);
    if (held.wear > 0 && emptied != NO_SECTION &&
        config_find(config, config_kind(config, emptied)->item.fills_to) == held.item)
        return held.item;
    return config_find_kind(config, kind->item.fills_to, FOR_ITEMS);
}
