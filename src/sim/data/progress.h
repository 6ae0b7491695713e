// How far a run has come: the quest, the figures for its ending, and what has been discovered.
#pragma once

#include "config/kind.h"
#include "core/maths.h"
#include "ecs/ecs.h"
#include "sim/data/daytime.h"
#include "sim/data/deeds.h"
#include "sim/data/tick.h"

// Lighting the beacon puts the clock on to this.
enum { LIGHTING_TIME = 22 * HOUR };

typedef enum Stage { STAGE_SEEKING, STAGE_BURNING, STAGE_WON } Stage;

// Null-terminated.
extern const char *const stage_names[], *const assault_stage_names[];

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

typedef enum AssaultStage {
    ASSAULT_NONE,
    ASSAULT_DUE,
    ASSAULT_ANNOUNCED,
    ASSAULT_UNDER_WAY,
    ASSAULT_WON, // as a decisive one stays, until another is begun
    ASSAULT_LOST
} AssaultStage;

#define FULL_HOLD 100.0f

// The raid or the siege that is on its way, or going on.
typedef struct Assault {
    AssaultStage stage;
    int32_t script; // its section
    Tick since;     // in this stage
    Vec2 goal;      // the bed or the beacon
    float bearing;  // that it comes from
    float elapsed;  // from 0 to 1
    float hold;     // what is left of the goal, up to FULL_HOLD
} Assault;

typedef struct Progress {
    Stage stage;
    Entity beacon;
    bool offered; // the beacon has what it needs, and can be lit again
    int32_t waves;
    Tick wave_at; // when the next is due
    Tick won_at;
    Assault assault;
    int32_t hearts, raids; // that have been won, and that are over
    int32_t raids_beaten;  // a bit for each, by the hearts that bring it
    float night_held; // the share of an island's siege that is behind them, as of its last lull

    int32_t kills, deaths, crafted, built; // by all players together
    float walked;
    bool cheated; // the one thing that is saved, but not hashed
} Progress;
