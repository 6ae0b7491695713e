// The measurements of bodies, and between them, that senses, blows and the camera share.
#pragma once

#include "sim/data/world.h"
#include "terrain/collide.h"
#include "terrain/ray.h"

// What is left of its `hp`; 0 only for the dead.
float hit_points(const World *world, Entity entity);

// Its kind's height, or less while it crouches.
float height_of(const World *world, Entity entity);

// The upright cylinder that blows and the crosshair meet.
Cylinder cylinder_of(const World *world, Entity entity);

vec3s middle_of(const World *world, Entity entity);
vec3s eye_of(const World *world, Entity entity);

// The point that must be visible for it to be seen, if it stood at `position`.
vec3s seen_point(const World *world, Entity entity, vec3s position);

// The distance between two positions.
float distance_between(const World *world, Entity a, Entity b);

// The gap between two bodies, if the first stood at `position`; 0 when they touch.
float gap_from(const World *world, Entity from, vec3s position, Entity to);

// True if nothing would block a blow from the first, standing at `position`, on the second.
bool blow_is_clear_from(const World *world, Entity from, vec3s position, Entity to);

// How long ago something with a step_sound last put a foot down, while it walks; otherwise
// infinity.
float seconds_since_tread(const World *world, Entity walker);

// The height at which a creature of that kind stands or floats.
float resting_height(const Terrain *terrain, const Kind *kind, Vec2 point);

// How far its feet are above where a creature would walk, or the water.
float height_over_ground(const World *world, Entity entity);

// What stops a creature of that kind.
static inline Footprint kind_footprint(const Kind *kind)
{
    return creature_footprint(kind->radius, kind->gait.swims);
}

// What stops one who climbs and falls, as a player does, with their feet at that height.
Footprint climber_footprint(const Kind *kind, float feet);

// What such a one stands or lands on. They take no step up that would put their head through a
// ceiling.
float climber_floor(const Terrain *terrain, const Kind *kind, vec3s feet);

// The height of a player's feet while they swim.
float player_float_height(const Terrain *terrain, const Kind *kind);

// What a solid prop puts into the terrain.
Solid solid_of(Entity entity, const Body *body, const Kind *kind);
