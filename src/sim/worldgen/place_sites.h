// Finds room for places on a new island: on ground that can be walked to, in their habitat, and as
// far from each other as that allows. The work is bounded, whatever the island's size.
#pragma once

#include "sim/worldgen/place_ground.h"
#include "terrain/island_plan.h"

// A point of the mainland at which a place might be.
typedef struct SiteCandidate {
    Vec2 point;
    float clearance; // from the edge of all that has to be left alone
    float gap;       // from the middle of the nearest place
} SiteCandidate;

typedef struct SiteFinder {
    World *world;
    IslandPlan plan;
    const NavMap *map; // for a body two cells wide, so that the way there is no crack
    Region mainland;
    Vec2 start;
    ARRAY(SiteCandidate) candidates;
    int crags_taken, islets_taken;
} SiteFinder;

// Call it once a player stands at the start.
SiteFinder sites_begin(World *world);
void sites_free(SiteFinder *finder);

// Keeps later places off a disc that holds something worth a walk, which ends the gap round it.
void sites_take(SiteFinder *finder, Disc disc);

// What is asked of a site besides what its section asks.
typedef struct SiteWish {
    int section;
    float nearest, furthest; // from the start
    float least_gap;
    bool is_squeezed; // it may crowd the others' skirts, as it has to be somewhere
} SiteWish;

// False if there is no room for it.
bool sites_find(SiteFinder *finder, SiteWish wish, PlaceFrame *frame);
