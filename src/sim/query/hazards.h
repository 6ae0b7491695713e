// Where and when a move strikes. The blow and the mark on the ground both come from here, so they
// cannot disagree.
#pragma once

#include "sim/data/world.h"

typedef struct Zone {
    const Kind *kind; // of the move
    vec3s centre;     // of a patch, or where an arc or a line begins
    float yaw;
    Tick began, strikes_at;
    Tick passed_at; // its front has gone all the way
    Tick ends_at;   // and it has done lingering
} Zone;

Zone zone_of(const World *world, Entity hazard);

// One that does nothing only marks the ground, for something else that is coming.
bool move_is_only_warning(const Kind *move);

// How far an arc or a line has spread, so many ticks after it struck.
float zone_front(const Zone *zone, float ticks);

// How far it reaches from its centre in the end.
float zone_extent(const Zone *zone);

// True if a body of that radius is on the ground that it covers sooner or later.
bool zone_covers(const Zone *zone, Vec2 place, float radius);

// How far the front has to spread to touch such a body.
float zone_distance(const Zone *zone, Vec2 place, float radius);

// The move that a creature makes on entering that state, or NO_SECTION.
KindId move_of_state(const Config *config, const Kind *kind, StateId state);
