// Questions about an island's places, and about the features that they are made of.
#pragma once

#include "sim/query/verbs.h"

// The values of a section, or null unless it is a place.
const PlaceSettings *place_section(const Config *config, int section);

// Null if its section has gone from the config, which leaves it mere scenery.
const PlaceSettings *place_settings(const World *world, const PlaceState *place);

// The one whose ground is within a margin of a point, or null.
const PlaceState *place_near(const World *world, Vec2 point, float margin);

static inline const PlaceState *place_of_feature(const World *world, Entity feature)
{
    return &world->places.items[GET(world, Feature, feature)->place];
}

// Those of a place's parts that have a role and are still alive, in the order that they were made.
typedef struct PlaceParts {
    Entity items[MOST_PLACE_PARTS];
    int count;
} PlaceParts;

PlaceParts place_parts(const World *world, const PlaceState *place, FeatureRole role);

// The first of them, or nobody.
Entity place_part(const World *world, const PlaceState *place, FeatureRole role);

static inline bool feature_is_used(const World *world, Entity feature)
{
    return GET(world, Feature, feature)->used_at != NEVER;
}

// How many goals have yet to be used, shot or destroyed.
int place_goals_left(const World *world, const PlaceState *place);

static inline bool place_is_race(const PlaceSettings *settings)
{
    return settings->task == TASK_TOUCH || settings->task == TASK_SHOOT;
}

// The seconds that are left of its time limit, which shrinks with each round, or infinity while
// none runs.
float place_time_left(const World *world, const PlaceState *place);

// False if it `needs` what they do not carry.
bool place_admits(const World *world, const PlaceState *place, Entity who);

bool place_has_offering_from(const World *world, const PlaceState *place, Entity who);

// A sequence is shown again and again, until a player begins to repeat it.
enum { NOTE_TICKS = TICK_RATE * 9 / 10, NOTES_OF_REST = 3 };

static inline int sequence_length(const PlaceState *place)
{
    return min_int(3 + place->round, LONGEST_SEQUENCE);
}

// The goal at that step of this round's, or nobody.
Entity sequence_note(const World *world, const PlaceState *place, int step);

// The one that is being shown just now, or nobody.
Entity sequence_shown(const World *world, const PlaceState *place);

// True while it is alight, or open.
bool feature_is_lit(const World *world, Entity feature);

// True of a reward while its place's task is not done, or a seal stands.
bool feature_is_sealed(const World *world, Entity feature);

// What the use key would do to it.
Use feature_consider(const World *world, Entity who, Entity feature);

// Why a player may neither build nor dig in a cell, or null. A ladder or a heap of earth would be
// the answer to too many tasks.
const char *place_objection_to_works(const World *world, Cell cell);

// That, or that part of a place stands there.
const char *place_objection_to_building(const World *world, Cell cell);

// True if a friend has cleared it, and this player has yet to take a reward of their own.
bool place_keeps_share_for(const World *world, const PlaceState *place, Entity who);

static inline bool place_has_more_for(const World *world, const PlaceState *place, Entity who)
{
    return !place->is_cleared || place_keeps_share_for(world, place, who);
}
