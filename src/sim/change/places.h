// What players do to places, and what places do back.
#pragma once

#include "sim/query/places.h"

// Makes an entity one of a place's. Unless it is scenery, there may be no room for it among the
// parts, and then it is only scenery.
void place_adopt(World *world, PlaceState *place, Entity entity, FeatureRole role);

// Puts it on the map, and tells the players if that is news.
void place_discover(World *world, PlaceState *place);

// The use key, on a feature to which feature_consider has no objection.
void feature_use(World *world, Entity who, Entity feature);

// Counts a goal as touched or shot, which starts the clock if it is the first.
void feature_light(World *world, Entity goal);

// Has the creature that it hides burst out at a player, and take over its role.
void feature_wake(World *world, Entity feature, Entity who);

// Sends the next wave at a player.
void place_send_wave(World *world, PlaceState *place, Entity who);

// A race has been won: the next begins, or the task is done.
void place_pass_round(World *world, PlaceState *place);

// Its task has to be begun again.
void place_fail(World *world, PlaceState *place);

// Its task is done. One with no reward is thereby cleared.
void place_solve(World *world, PlaceState *place);
