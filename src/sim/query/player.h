// Questions about one player.
#pragma once

#include "sim/data/world.h"

// What is in the quick slot, unless a piece from the build menu is in its place.
Stack in_hand(const World *world, Entity who);

// That piece, or a building that is held as an item; or NO_SECTION.
KindId piece_in_hand(const World *world, Entity who);

// Null for an empty hand.
const Kind *kind_in_hand(const World *world, Entity who);

// What a player strikes with: the tool in hand, or else their bare hands.
KindId tool_in_hand(const World *world, Entity who);

// The unit vector of a player's view.
vec3s player_direction(const World *world, Entity who);

// Null unless a chest is open.
const Inventory *opened_chest(const World *world, Entity who);

// True if a player loses nothing: not health, nor needs, nor wear on their tools.
static inline bool is_invulnerable(const World *world, Entity who)
{
    return GET(world, Player, who)->god || is_creative(world);
}

// Pressed since the last tick.
static inline bool player_pressed(const Player *player, Action action)
{
    return player->tapped >> action & 1U;
}

// Down now, or tapped since the last tick.
static inline bool player_holds(const Player *player, Action action)
{
    return (player->held | player->tapped) >> action & 1U;
}

// True if they have been near that cell, so that it is on their map.
static inline bool has_discovered(const World *world, Entity who, Cell cell)
{
    const int tile = cell.z / TILE_SIZE * tiles_across(world->terrain->width) + cell.x / TILE_SIZE;
    return world->discovered[player_number(world, who) * world_tile_count(world) + tile];
}

// The kind that last hurt them, or else `fall`, `drowning`, `hunger`, `thirst` or `none`.
const char *killer_name(const World *world, Entity who);

// The seconds for which they will still be rested, after a night in a furnished room.
static inline float rest_left(const World *world, Entity who)
{
    const Tick until = GET(world, Player, who)->rested_until;
    return until > world->tick ? seconds_in(until - world->tick) : 0;
}

// True if a player is under a roof or a floor.
bool is_sheltered(const World *world, Entity who);

// What the thing in hand becomes at a pond: an empty vessel, or one that is partly drunk.
// NO_SECTION for anything else.
KindId refill_of_held(const World *world, Entity who);
