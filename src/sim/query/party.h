// Questions about the players as a party: who is on whose side, and how much more they are sent.
#pragma once

#include "sim/data/world.h"

// True once a second player has joined, though they may have left since.
static inline bool is_party(const World *world)
{
    return ROW_COUNT(world, Player) > 1;
}

// Those who are away do not count.
static inline int players_present(const World *world)
{
    return ROW_COUNT(world, Player) - ROW_COUNT(world, Away);
}

static inline bool is_deserted(const World *world)
{
    return !player_from(world, FIRST_PLAYER).id;
}

// The player that an entity is, or whose creature or move it is; or nobody. They may be away.
Entity player_behind(const World *world, Entity entity);

// True if different players are behind the two.
bool are_party_mates(const World *world, Entity a, Entity b);

// The nearest other player who lies dead within that range, or nobody.
Entity fallen_friend_near(const World *world, Entity who, float range);

// How many living players are within `party_range` of a creature.
int party_near(const World *world, Entity creature);

// What the damage and stagger that a creature takes are divided by. Its `hp` stays the same, so
// nobody's coming or going changes the health that it has left.
float party_toughness(const World *world, Entity creature);

// How many waves are sized for: all in the world, and those who have only just left it.
int party_size(const World *world);

// What a wave that is meant for so many players is multiplied by.
float party_horde_factor(const World *world, int players);

// True for what the island leaves unharmed while its players are away: anything of theirs while
// nobody is there, and an absent player's creature that is far from everyone and in no assault.
bool is_kept_safe(const World *world, Entity thing);

// How near a player has to stay to a chest, a station or a sign that they have opened.
static inline float working_range(const World *world, Entity who)
{
    return 2 * kind_of(world, who)->survival.use_range + 1;
}

// And to a creature, whose panel stays open while it goes about its work.
#define WATCHING_RANGE 60.0f

// The dead reach nothing.
bool is_within_reach(const World *world, Entity who, Entity thing, float range);

// The orders of one who has joined go only that far. The first player has the run of the console.
bool party_allows_reach(const World *world, Entity who, Entity thing, float range);
