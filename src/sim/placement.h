// Where bodies can be put down.
#pragma once

#include "sim/world.h"

// The height at which a body of that kind rests at a point.
float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point);

// True if a new body of that kind overlaps neither the terrain nor the player there. Other
// creatures are not in the way: they make room.
bool placement_fits(const World *world, const Kind *kind, Vec2 point);

// `wanted` if the body fits there, or else the nearest such spot on the same side of any wall.
bool placement_nearest(const World *world, const Kind *kind, Vec2 wanted, Vec2 *found);

// A random point of the map within `radius` of `centre`, all equally likely.
Vec2 placement_random(const Terrain *terrain, Random *random, Vec2 centre, float radius);

// Stands the player at a point, at rest, on top of whatever is there.
void placement_put_player(World *world, Vec2 point);

// Moves every creature, and the player, out of any solid that has appeared or grown around it.
void placement_free_the_trapped(World *world);
