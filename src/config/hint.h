// The steps by which a newcomer is led: what each says, when it is due, and what completes it.
#pragma once

#include "config/role.h"
#include "core/field.h"

// clang-format off
// What a hint can ask about the present. sim/query/hints.c has a function for each.
#define HINT_SITUATIONS(X) \
    X(THIRSTY, thirsty) X(HUNGRY, hungry) X(EVENING, evening) X(ATTACKED, attacked) X(BADLY_HURT, badly_hurt) \
    X(PACK_LOST, pack_lost) X(CAMPED, camped) X(WALLED, walled) X(ROOFED, roofed) \
    X(KEEPER_NEAR, keeper_near) X(KEEPER_FIGHTS, keeper_fights) X(KEEPER_SLAIN, keeper_slain) \
    X(RAID_DUE, raid_due) X(ASSAULTED, assaulted) X(SMOTHERED, smothered) \
    X(HEARTS_OFFERED, hearts_offered) X(BEACON_OUT, beacon_out) X(BEACON_BURNS, beacon_burns) X(WON, won) \
    X(FRIEND_DOWN, friend_down)

// And about the past: whether the player has ever done one of these deeds.
#define HINT_DEEDS(X) \
    X(CRAFT, craft) X(BUILD, build) X(DISMANTLE, dismantle) X(DIG, dig) X(EAT, eat) X(DRINK, drink) X(COOK, cook) \
    X(SETTLE, settle) X(SLEEP, sleep) X(REST, rest) X(REPAIR, repair) X(FEED, feed) X(TAME, tame) X(COMMAND, command) \
    X(PUT_TO_WORK, put_to_work) X(INSCRIBE, inscribe) X(SOW, sow) X(HARVEST, harvest) X(CATCH, catch) \
    X(DODGE, dodge) X(BLOCK, block) X(PARRY, parry) X(STAGGER, stagger) X(SNEAK, sneak) X(PERFORM, perform) \
    X(REARM, rearm) X(SLAY, slay) X(BEAT_RAID, beat_raid) X(LOSE_RAID, lose_raid) \
    X(DISCOVER, discover) X(READ, read) X(CLEAR, clear) X(IMPROVE, improve) \
    X(LIGHT_BEACON, light_beacon) X(REVIVE, revive)
// clang-format on

// Null-terminated: the situations, and then the deeds.
extern const char *const hint_condition_names[];

typedef struct HintSettings {
    Role role;
    float priority, delay, shown_for;
    NameList when, unless, sooner_when, when_carrying, when_in, follows;
    NameList done_when, done_with, implies;
    char keeper[NAME_SIZE], ruleset[NAME_SIZE], text[TEXT_SIZE];
} HintSettings;

// Their rows in the table of tunables.c.
// clang-format off
#define HINT(member) OF(HintSettings, member, ROLE_HINT)
#define HINT_ROWS \
    {HINT(text), TEXT "What it says. An action in braces, such as {use}, stands for its key"}, \
    {HINT(priority), REAL(0, 10000, UNIT_NONE) "Of the hints that are due, the one with the lowest is shown"}, \
    {HINT(ruleset), NAME "It is shown only while world.ruleset is this; with none, only on an island"}, \
    {HINT(when), ANY_OF(hint_condition_names) "It is due only while all of these hold, or have been done"}, \
    {HINT(unless), ANY_OF(hint_condition_names) "It is due only while none of these holds"}, \
    {HINT(when_carrying), .refers_to = FOR_CARRIED, ANY_OF(NULL) "It is due only while one of these is carried, if there are any"}, \
    {HINT(when_in), ANY_OF(biome_names) "It is due only while the player is in one of these, if there are any"}, \
    {HINT(follows), .refers_to = 1 << ROLE_HINT, ANY_OF(NULL) "It is due only once all of these hints are done or skipped"}, \
    {HINT(keeper), NAME_OF(FOR_CREATURES) "Whom its keeper_ conditions are about. With none, any is near or fights, and all are slain"}, \
    {HINT(delay), TIME "How long it has to have been due, in all, before it is shown"}, \
    {HINT(sooner_when), ANY_OF(hint_condition_names) "Any of these ends its delay"}, \
    {HINT(done_when), ANY_OF(hint_condition_names) "Any of these completes it for good"}, \
    {HINT(done_with), COUNTS_OF(FOR_CRAFTED) "It is completed by carrying any of these, each with its count, or by having built or tamed one"}, \
    {HINT(shown_for), TIME "It is completed by being shown for this long, unless it is 0"}, \
    {HINT(implies), .refers_to = 1 << ROLE_HINT, ANY_OF(NULL) "The hints that are done once it is"},
// clang-format on
