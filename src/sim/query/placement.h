// Where things may lie or appear.
#pragma once

#include "sim/data/world.h"

// The height at which a body of that kind rests at a point.
float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point);

// True if a new body of that kind overlaps neither the terrain nor a player there. Other
// creatures are not in the way: they make room.
bool placement_fits(const World *world, const Kind *kind, Vec2 point);

// How a thing comes to a spot, which decides what it does if the spot is taken.
typedef enum Arrival {
    ARRIVAL_PUT,   // it goes to the nearest spot where it fits, on the same side of any wall
    ARRIVAL_GROWS, // it has to wait: it covers no body, building or pack
} Arrival;

// Where a thing of that kind that is wanted at a point is to be. False if it has no place now.
bool placement_find(const World *world, const Kind *kind, Arrival arrival, Vec2 wanted,
                    vec3s *spot);

// An item or a lost pack, which lies on things and falls off them.
static inline bool is_loose(const Kind *kind)
{
    return role_in(kind->role, FOR_ITEMS) ||
           (kind->role == ROLE_BUILDING && kind->building.shape == SHAPE_LOOSE && !kind->solid);
}

// Where a loose thing that is let go at a point comes to rest, which is always somewhere that a
// player can take it from.
vec3s placement_rest(const World *world, vec3s from);

// The height of what a loose thing would come down on from there: the ground, the water, or the top
// of something.
float placement_support(const Terrain *terrain, vec3s position);

// False for a loose thing whose support has gone, or that something has closed round.
bool placement_is_at_rest(const World *world, vec3s position);

// A random point of the map within `radius` of `centre`, all equally likely.
Vec2 placement_random(const Terrain *terrain, Random *random, Vec2 centre, float radius);

// How much a kind likes the country at a point, or a biome; 0 outside its habitat.
int habitat_weight(const Terrain *terrain, const Kind *kind, Vec2 point);
int biome_weight(const Kind *kind, Biome biome);

// The radius of a circle that so many of a kind can stand about in.
static inline float placement_room_for(const Kind *kind, int count)
{
    return 2.2f * kind->radius * sqrtf((float)count);
}

// Fails, with the range, for a point that is off the map.
bool placement_check_on_map(const World *world, Vec2 point, Error *error);
