// The creatures that anyone might look for, as they were at the start of the tick.
//
// A faction is those of one team whom every list treats alike. Each has an index of its own, so
// that looking for an enemy does not mean looking through one's friends. The dormant have factions
// apart, which are kept from tick to tick.
#pragma once

#include "config/kind.h"
#include "nav/grid.h"
#include "sim/data/buckets.h"

typedef struct Neighbour {
    Vec2 position;
    int32_t slot;
    int16_t kind;
    bool is_engaged; // in a fight, or in flight
} Neighbour;

typedef struct Faction {
    KindId band; // stands for the species that every list treats alike
    uint64_t team;
    float help_range; // the longest herd_range of those in it who would answer an alarm
    int disengaged;   // how many are neither in a fight nor in flight
    Bounds bounds;
    Buckets buckets;
    ARRAY(Neighbour) enlisted, members; // before and after they are sorted
    ARRAY(int32_t) scratch;             // for the sort
} Faction;

// All that a census needs to know of a species or a variant. Nearly every wild animal is a variant
// of its own, so these are kept together: their Kinds would not stay in the cache.
typedef struct CensusInfo {
    const struct Brain *mind;
    uint64_t team;
    KindId band;
    float help_range, radius;
    BodyClass body;
    bool is_sought, can_live, heeds_all;
} CensusInfo;

// What a census has found out about a species or a variant. All zero is one that it has not met.
typedef struct Admission {
    const struct Brain *mind;
    int32_t faction; // its number, or negative if it has none
} Admission;

// All zero is empty.
typedef struct Factions {
    ARRAY(Faction) all; // those past `count` only keep their memory
    int count;
    int dormant_count;        // which come first
    uint32_t revision;        // of the dormant creatures that those were made from
    bool are_current;         // under the present config
    bool list_all;            // also those in nobody's lists, as some creature heeds them all
    bool dormant_heed_all;    // one of the dormant does
    ARRAY(Admission) by_kind; // for the census under way
} Factions;

#define FACTIONS_EACH(faction, factions)                                                           \
    for (const Faction *faction = (factions).all.items;                                            \
         faction && faction < (factions).all.items + (factions).count; faction++)

void factions_free(Factions *factions);

// Makes those who have been enlisted its members.
void faction_sort(Faction *faction);

// The next member that `nearby` yields of the faction's buckets, or null.
static inline const Neighbour *faction_next(const Faction *faction, Nearby *near)
{
    const int32_t number = nearby_next(near);
    return number < 0 ? NULL : &faction->members.items[number];
}

typedef struct Candidate {
    float squared; // distance
    int32_t slot;
} Candidate;

// Finds up to `most` members, nearest first, whose squared distance from a place is more than
// `after` and at most `limit`. In a heap of them it may miss some. Returns how many.
int faction_find_nearest(const Faction *faction, Vec2 place, float after, float limit,
                         Candidate *found, int most);

// Whether one who is engaged is within a range of a place. In a heap of them it may miss some.
bool faction_has_engaged(const Faction *faction, Vec2 place, float range);
