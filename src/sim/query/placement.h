// Where bodies can be put down.
#pragma once

#include "sim/data/world.h"

// The height at which a body of that kind rests at a point.
float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point);

// True if a new body of that kind overlaps neither the terrain nor a player there. Other
// creatures are not in the way: they make room.
bool placement_fits(const World *world, const Kind *kind, Vec2 point);

// `wanted` if the body fits there, or else the nearest such spot on the same side of any wall.
bool placement_nearest(const World *world, const Kind *kind, Vec2 wanted, Vec2 *found);

// A random point of the map within `radius` of `centre`, all equally likely.
Vec2 placement_random(const Terrain *terrain, Random *random, Vec2 centre, float radius);

// How much a kind likes the country at a point; 0 outside its habitat.
int habitat_weight(const Terrain *terrain, const Kind *kind, Vec2 point);

// The radius of a circle that so many of a kind can stand about in.
static inline float placement_room_for(const Kind *kind, int count)
{
    return 2.2f * kind->radius * sqrtf((float)count);
}

// Fails, with the range, for a point that is off the map.
bool placement_check_on_map(const World *world, Vec2 point, Error *error);
