// What a player would build just now, and what they could take down or mend.
#pragma once

#include "sim/query/anchor.h"
#include "sim/query/drag_area.h"
#include "sim/query/sites.h"
#include "sim/query/supplies.h"

enum { OBJECTION_SIZE = 160 };

typedef enum Extent {
    EXTENT_ONE,
    EXTENT_DRAG, // all but the first piece of a drag, which is up already
    EXTENT_ROOM, // a floor or a roof for the whole of a room
} Extent;

// The preview and the act are both made from it.
typedef struct Plan {
    KindId kind; // NO_SECTION if nothing can be built: no piece is in hand, or no cell in range
    Anchor anchor;
    Extent extent;
    Area area;
    float datum;   // see Layout
    Sites sites;   // some of which may have objections of their own, and are then left out
    int count;     // of those that have none
    bool is_built; // that piece is there already, as after a click, so there is nothing to show
    Bill bill;
    char objection[OBJECTION_SIZE]; // empty if it can be built
    float *heights;                 // for a Survey
} Plan;

Plan building_plan(const World *world, Entity who);
void plan_free(Plan *plan);

// The buildings as they would be with the plan's, for the forms of its preview.
Survey plan_survey(const World *world, const Plan *plan);

// True if the build menu offers it.
bool is_buildable(const Config *config, KindId kind);

// The building under the crosshair that the player could take back, or nobody.
Entity building_aimed_at(const World *world, Entity who);
