// Things that a player can do. Each is an event, and is remembered so that hints can move on.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// clang-format off
#define DEEDS(X) \
    X(CRAFT, craft) X(BUILD, build) X(DISMANTLE, dismantle) X(DIG, dig) X(EAT, eat) X(DRINK, drink) X(COOK, cook) \
    X(SETTLE, settle) /* at a bed, where they will wake */ \
    X(SLEEP, sleep) X(WEAR_OUT, wear_out) X(LIGHT_BEACON, light_beacon) X(LOSE_BEACON, lose_beacon) X(WIN, win) \
    X(FEED, feed) X(TAME, tame) \
    X(COMMAND, command) /* a creature of their own */ \
    X(PUT_TO_WORK, put_to_work) \
    X(INSCRIBE, inscribe) /* set a rune in one */ \
    X(SOW, sow) X(HARVEST, harvest) X(CATCH, catch) X(UNDO, undo) X(REPAIR, repair) \
    X(REST, rest) /* sleep in a furnished room */ \
    X(DODGE, dodge) X(BLOCK, block) X(PARRY, parry) X(STAGGER, stagger) X(SNEAK, sneak) X(PERFORM, perform) X(REARM, rearm) \
    X(SLAY, slay) /* one that has a title */ \
    X(HEAR_OMEN, hear_omen) X(MEET_WAVE, meet_wave) X(BEAT_RAID, beat_raid) X(LOSE_RAID, lose_raid) \
    X(DISCOVER, discover) X(READ, read) X(CLEAR, clear) X(IMPROVE, improve) \
    X(REVIVE, revive) /* a friend */ \
    X(RISE, rise) /* by the help of one */
// clang-format on

#define AS_ENUM(NAME, name) DEED_##NAME,
typedef enum Deed { DEEDS(AS_ENUM) DEED_COUNT } Deed;
#undef AS_ENUM

// Null-terminated.
extern const char *const deed_names[];

// True for those of the quest, which happen to every player at once.
static inline bool deed_is_shared(Deed deed)
{
    return deed == DEED_LIGHT_BEACON || deed == DEED_LOSE_BEACON || deed == DEED_WIN ||
           (deed >= DEED_SLAY && deed <= DEED_LOSE_RAID);
}
