// How far a run has come: the quest, the figures for its ending, and what has been discovered.
#pragma once

#include "core/maths.h"
#include "ecs/ecs.h"
#include "sim/data/daytime.h"
#include "sim/data/tick.h"

// Things that a player can do. Each is an event, and is remembered so that hints can move on.
typedef enum Deed {
    DEED_CRAFT,
    DEED_BUILD,
    DEED_DISMANTLE,
    DEED_DIG,
    DEED_EAT,
    DEED_DRINK,
    DEED_COOK,
    DEED_SETTLE, // at a bed, where they will wake
    DEED_SLEEP,
    DEED_WEAR_OUT,
    DEED_LIGHT_BEACON,
    DEED_LOSE_BEACON,
    DEED_WIN,
    DEED_FEED,
    DEED_TAME,
    DEED_COMMAND, // a creature of their own
    DEED_PUT_TO_WORK,
    DEED_INSCRIBE, // set a rune in one
    DEED_SOW,
    DEED_HARVEST,
    DEED_CATCH,
    DEED_UNDO,
    DEED_REPAIR,
    DEED_REST, // sleep in a furnished room
    DEED_COUNT,
} Deed;

// True for those of the quest, which happen to every player at once.
static inline bool deed_is_shared(Deed deed)
{
    return deed == DEED_LIGHT_BEACON || deed == DEED_LOSE_BEACON || deed == DEED_WIN;
}

// The steps by which a newcomer is led, in the order that they are offered.
// clang-format off
#define HINTS(X) \
    X(LOST_PACK, lost_pack) X(DRINK, drink) X(EAT, eat) X(NIGHT, night) X(STONE, stone) \
    X(STICKS, sticks) X(AXE, axe) X(LOG, log) X(FIRE, fire) X(WALLS, walls) X(ROOF, roof) \
    X(COOK, cook) X(BED, bed) X(CORE, core) X(GOLEM, golem) X(WORK, work) X(RUNE, rune) \
    X(FURNACE, furnace) X(TAME, tame) X(SOW, sow) X(IRON, iron) X(KEEPERS, keepers) X(BEACON, beacon) X(RELIGHT, relight) \
    X(SIEGE, siege)
// clang-format on

#define AS_ENUM(NAME, name) HINT_##NAME,
typedef enum Hint { HINTS(AS_ENUM) HINT_COUNT } Hint;
#undef AS_ENUM

// Lighting the beacon puts the clock on to this.
enum { LIGHTING_TIME = 22 * HOUR };

typedef enum Stage { STAGE_SEEKING, STAGE_BURNING, STAGE_WON } Stage;

// Null-terminated.
extern const char *const deed_names[], *const hint_names[], *const stage_names[];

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

    int32_t kills, deaths, crafted, built; // by all players together
    float walked;
    bool cheated; // the one thing that is saved, but not hashed
} Progress;
