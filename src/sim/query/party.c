#include "sim/query/party.h"

#include "sim/query/anatomy.h"
#include "sim/query/assault.h"
#include "sim/query/players.h"

Entity player_behind(const World *world, Entity entity)
{
    if (HAS(world, Hazard, entity))
        entity = GET(world, Hazard, entity)->performer;
    if (HAS(world, Mind, entity) && HAS(world, Ownership, entity))
        entity = GET(world, Ownership, entity)->owner;
    return is_player(world, entity) ? entity : NOBODY;
}

bool are_party_mates(const World *world, Entity a, Entity b)
{
    if (!is_party(world))
        return false;
    const uint32_t first = player_behind(world, a).id;
    const uint32_t second = player_behind(world, b).id;
    return first && second && first != second;
}

Entity fallen_friend_near(const World *world, Entity who, float range)
{
    Entity nearest = NOBODY;
    PLAYERS_EACH (other, world)
        if (other.id != who.id && !is_alive(world, other) &&
            distance_between(world, who, other) < range) {
            nearest = other;
            range = distance_between(world, who, other);
        }
    return nearest;
}

int party_near(const World *world, Entity creature)
{
    int count = 0;
    PLAYERS_EACH (who, world)
        count += is_alive(world, who) &&
                 distance_between(world, who, creature) <= config_quest(world->config)->party_range;
    return count;
}

float party_toughness(const World *world, Entity creature)
{
    if (!kind_of(world, creature)->title[0] || player_behind(world, creature).id)
        return 1;
    return 1 + config_quest(world->config)->party_toughness *
                   (float)max_int(party_near(world, creature) - 1, 0);
}

int party_size(const World *world)
{
    int count = 0;
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++) {
        const Entity who = player_numbered(world, number);
        const Absence *absence = FIND(world, Absence, who);
        count +=
            HAS(world, Body, who) || (absence && seconds_since(world, absence->left_at) <
                                                     config_quest(world->config)->party_memory);
    }
    return count;
}

float party_horde_factor(const World *world, int players)
{
    return 1 + config_quest(world->config)->party_horde * (float)max_int(players - 1, 0);
}

bool is_kept_safe(const World *world, Entity thing)
{
    if (ROW_COUNT(world, Away) == 0)
        return false;
    if (HAS(world, Piece, thing))
        return is_deserted(world);
    return HAS(world, Away, player_behind(world, thing)) &&
           (is_deserted(world) ||
            (!assault_is_under_way(world) &&
             distance_to_players(world, position_of(world, thing)) > WATCHING_RANGE));
}

bool is_within_reach(const World *world, Entity who, Entity thing, float range)
{
    return is_alive(world, who) && distance_between(world, who, thing) <= range;
}

bool party_allows_reach(const World *world, Entity who, Entity thing, float range)
{
    return player_number(world, who) == FIRST_PLAYER || is_within_reach(world, who, thing, range);
}
