// Finding one among the players.
#pragma once

#include "sim/data/world.h"

// The first player, who was given no name, is `player`.
const char *player_name(const World *world, Entity player);

// Nobody if no player has had that name. They may be away.
Entity player_named(const World *world, const char *name);

// Where they stand and face or, if they are away, last did. A server's console speaks from there.
Body player_standpoint(const World *world, Entity player);

// From there.
float distance_from_player(const World *world, Entity player, Entity other);

// As seen from above. Nobody if all are dead or away.
Entity nearest_living_player(const World *world, Vec2 point);

// To the nearest who is in the world, living or dead; infinity if there is none.
float distance_to_players(const World *world, vec3s point);

// Whose a shot, a thrown item or a lost pack is. What has no Ownership is the first player's, as
// all was in saves of format 1.
Entity owner_of(const World *world, Entity thing);

static inline bool event_is_by_player(const World *world, const Event *event)
{
    return event->kind == world->config->player;
}
