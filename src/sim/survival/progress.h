// How far a run has come: the quest, the figures for its ending, and what has been discovered.
#pragma once

#include "core/maths.h"
#include "ecs/ecs.h"
#include "sim/tick.h"

// Things that the player can do. Each is an event, and is remembered so that hints can move on.
typedef enum Deed {
    DEED_CRAFT,
    DEED_BUILD,
    DEED_DISMANTLE,
    DEED_DIG,
    DEED_EAT,
    DEED_DRINK,
    DEED_COOK,
    DEED_SLEEP,
    DEED_WEAR_OUT,
    DEED_LIGHT_BEACON,
    DEED_LOSE_BEACON,
    DEED_WIN,
    DEED_COUNT,
} Deed;

typedef enum Stage { STAGE_SEEKING, STAGE_BURNING, STAGE_WON } Stage;

// Null-terminated.
extern const char *const deed_names[], *const stage_names[];

// The map is uncovered in square tiles of this many cells.
enum { RUINS = 3, TILE_SIZE = 8 };

static inline int tiles_across(int cells)
{
    return (cells + TILE_SIZE - 1) / TILE_SIZE;
}

typedef struct Ruin {
    Vec2 place; // zero if the world has none
    Entity keeper;
} Ruin;

typedef struct Progress {
    Stage stage;
    Entity beacon;
    bool offered; // the beacon has what it needs, and can be lit again
    int32_t waves;
    Tick wave_at; // when the next is due
    Tick won_at;
    uint32_t deeds; // a bit for each that has been done
    int32_t kills, deaths, crafted, built;
    float walked;
    bool cheated; // the one thing that is saved, but not hashed
} Progress;
