// The registry of what a brain file can say: each word, what it tells others about a state, the
// keys that it reads, and its line in the manual. sim/brains/registry.c binds each to its function.
#pragma once

#include <stdint.h>

#include "core/number.h"
#include "core/text.h"

// What the words of a state declare about it. Nothing outside a brain goes by a state's name.
enum {
    TRAIT_MOVES = 1 << 0,   // an action decides where the body goes, or that it stands
    TRAIT_FIGHTS = 1 << 1,  // it is after its target
    TRAIT_STRIKES = 1 << 2, // and swings at it
    TRAIT_CREEPS = 1 << 3,  // at stalk_speed it is low and silent
    TRAIT_FLEES = 1 << 4,
    TRAIT_SLEEPS = 1 << 5,
    TRAIT_DIGESTS = 1 << 6,
    TRAIT_WANDERS = 1 << 7,
    TRAIT_PACES = 1 << 8,  // along a line, feeling its way
    TRAIT_SIDLES = 1 << 9, // and that line runs to its sides
    TRAIT_HOMEWARD = 1 << 10,
    TRAIT_HAS_HOME = 1 << 11,
    TRAIT_LEASHED = 1 << 12,
    TRAIT_LOOKS = 1 << 13,        // for enemies and prey
    TRAIT_GAZES = 1 << 14,        // for them, along one ray
    TRAIT_WATCHES = 1 << 15,      // for threats
    TRAIT_TRACKS = 1 << 16,       // it can lose its target, so it knows only what it senses of them
    TRAIT_TARGETS = 1 << 17,      // a test that gives it a target
    TRAIT_NEEDS_TARGET = 1 << 18, // one that is asked after any such in its line
    TRAIT_SHOOTS = 1 << 19,       // its swing looses a missile
    TRAIT_ENGAGED = TRAIT_FIGHTS | TRAIT_FLEES,
};

// How a body is held.
typedef enum Posture {
    POSTURE_IDLE,
    POSTURE_EAT,
    POSTURE_PEEK,
    POSTURE_REST,
    POSTURE_STALK,
    POSTURE_ALERT,
    POSTURE_DRINK,
    POSTURE_SLEEP,
    POSTURE_SIT,
    POSTURE_THREAT,
    POSTURE_HOWL,
    POSTURE_FLY,
    POSTURE_PLAY,
    POSTURE_SHRUG,
    POSTURE_WAVE,
    POSTURE_COUNT
} Posture;

// clang-format off
#define SENSE_KEYS "view_angle needs_sight hearing night_sight "
#define ENEMY_KEYS "aggro_range attacks hunts hunt_interval night_sight fire_fear memory "
#define SWING_KEYS "damage knockback attack_cooldown windup_time recovery_time attack_sound "
#define CHASE_KEYS SWING_KEYS "repath_interval memory heal_rate attack_range smash_damage throw_range "
#define STRIKE_KEYS SWING_KEYS "attack_range attack_margin "
#define PROBE_KEYS "probe_ahead probe_depth "

// X(NAME, name, traits, keys, help, unit)
#define MEASURES(X) \
    X(HP, hp, 0, "", "Its health, in hit points or as a share such as 30%", UNIT_HP) \
    X(TIME, time, 0, "", "Seconds in this state", UNIT_SECONDS) \
    X(TARGET_DISTANCE, target_distance, TRAIT_NEEDS_TARGET, "", "Metres to its target; with none, more than any number", UNIT_METRES) \
    X(TARGET_HP, target_hp, TRAIT_NEEDS_TARGET, "", "Its target's health, in hit points or as a share; with none, 0", UNIT_HP) \
    X(HOME_DISTANCE, home_distance, TRAIT_HAS_HOME, "", "Metres from where it was spawned", UNIT_METRES) \
    X(ALLIES, allies, 0, "", "How many of those that it `helps` are within `herd_range`", UNIT_NONE) \
    X(HOUR, hour, 0, "", "The time of day, from 0 up to 24", UNIT_NONE) \
    X(PHASE, phase, 0, "", "What `enter phase` last set; at first 1", UNIT_NONE) \
    X(LUCK, luck, 0, "", "A number from 0 up to 100, drawn afresh on entering a state", UNIT_NONE)

// X(NAME, name, traits, keys, help)
#define TESTS(X) \
    X(STRUCK, struck, TRAIT_TARGETS, "", "It was struck since it entered this state, and within `memory` (5 s by default). The striker becomes its target") \
    X(NOTICES_ENEMY, notices_enemy, TRAIT_LOOKS | TRAIT_TARGETS, ENEMY_KEYS SENSE_KEYS "battle_range", "It senses someone whom it `attacks`, or `hunts` while hungry, or of another team; or it has been alerted, or word of its team's battle has reached it. They become its target") \
    X(NOTICES_AHEAD, notices_ahead, TRAIT_GAZES | TRAIT_TARGETS, ENEMY_KEYS "battle_range", "Like `notices_enemy`, but only along one ray straight ahead") \
    X(NOTICES_NEARER, notices_nearer, 0, ENEMY_KEYS SENSE_KEYS "battle_range", "Its target is a creature, and an enemy is less than half as far off, or in reach when that is not; or its target has fallen in a battle, and an enemy is in range. That one becomes its target") \
    X(NOTICES_THREAT, notices_threat, TRAIT_WATCHES | TRAIT_TARGETS, "alarm_range fears " SENSE_KEYS, "It senses someone whom it `fears`, or of another team; or it has been alerted. They become its target") \
    X(NOTICES_WOUNDED, notices_wounded, TRAIT_TARGETS, "", "One that it `helps` is hurt, within `herd_range`. If the whole line holds, the worst hurt becomes its target") \
    X(IN_REACH, in_reach, TRAIT_NEEDS_TARGET, "attack_range", "Its target is within `attack_range`, with nothing between") \
    X(IN_SHOT, in_shot, TRAIT_NEEDS_TARGET, "shot_range ammo", "Its target is within `shot_range`, with nothing between") \
    X(LEFT_REACH, left_reach, 0, "attack_range attack_margin", "Its target is clearly out of reach or gone, and its swing is over") \
    X(TARGET_GONE, target_gone, 0, "", "It has no target, or that is dead, or is no longer one to fight") \
    X(MADE_KILL, made_kill, 0, "", "It has killed its target") \
    X(GOT_AWAY, got_away, TRAIT_TRACKS, "aggro_range give_up_margin memory " SENSE_KEYS, "Its target is beyond `aggro_range + give_up_margin`, and nothing provokes it. One that fights for another team never gets away") \
    X(LOST_TARGET, lost_target, TRAIT_TRACKS, "aggro_range give_up_margin memory " SENSE_KEYS, "It has not sensed its target for `memory`") \
    X(UNREACHABLE, unreachable, 0, "memory", "It has found no way to its target for `memory`") \
    X(WINDED, winded, 0, "run_time", "It has sprinted after prey for `run_time`") \
    X(CALMED_DOWN, calmed_down, TRAIT_WATCHES, "run_time alarm_range fears " SENSE_KEYS, "It has been in this state for `run_time`, and the threat is beyond `alarm_range`") \
    X(BEYOND_LEASH, beyond_leash, TRAIT_HAS_HOME | TRAIT_LEASHED, "aggro_range leash_margin", "It is `aggro_range + leash_margin` from home. A brain with this test notices no enemy beyond that on its way home") \
    X(WITHIN_LEASH, within_leash, TRAIT_HAS_HOME | TRAIT_LEASHED | TRAIT_NEEDS_TARGET, "aggro_range leash_margin", "It could fight its target well inside that leash") \
    X(AT_HOME, at_home, TRAIT_HAS_HOME, "home_tolerance", "It is within `home_tolerance` of home") \
    X(HOME_BLOCKED, home_blocked, TRAIT_HAS_HOME, "", "On its way home, it can get no nearer") \
    X(STOPPED, stopped, 0, "", "It has arrived, or has got nowhere for 2 s") \
    X(HELD_UP, held_up, 0, "", "It wants to walk on, and has got nowhere for 1 s, or has come to a building that it must smash") \
    X(RESTLESS, restless, 0, "actions prowl_range", "It has somewhere to go: to bait, to its herd, or on the prowl at night") \
    X(BARRED, barred, 0, PROBE_KEYS, "On patrol, its probes find a wall, or no ground") \
    X(DECISION_DUE, decision_due, 0, "", "The time that `pick_side` chose is up") \
    X(NEAR_FIRE, near_fire, 0, "fire_fear", "It or its target is within `fire_fear` of a flame, and nothing provokes it") \
    X(ASHORE, ashore, 0, "", "With `keep_to_water`, it is out of the water") \
    X(TOO_FAR_INLAND, too_far_inland, 0, "inland_range", "With `keep_to_water`, it is `inland_range` from the water, and nothing provokes it") \
    X(NIGHT, night, 0, "", "It is between 20:30 and 05:30") \
    X(DAY, day, 0, "", "It is not `night`")

// X(NAME, name, traits, keys, help, posture). Of those that move the body, the first here that has
// something to do has it.
#define BRAIN_ACTIONS(X) \
    X(KEEP_TO_WATER, keep_to_water, 0, "inland_range", "If it `swims`, remembers its way back to deep water, and wanders along the edge", IDLE) \
    X(MUTTER, mutter, 0, "", "Makes one of its `calls` now and then", IDLE) \
    X(POUNCE, pounce, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_STRIKES, STRIKE_KEYS "lunge_speed", "Attacks with a crouch and a lunge, and pulls prey down on the run", ALERT) \
    X(ATTACK, attack, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_STRIKES, STRIKE_KEYS, "Faces its target, and swings once per `attack_cooldown` while that is in reach", ALERT) \
    X(SHOOT, shoot, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_SHOOTS, SWING_KEYS "shot_range shot_speed ammo", "While its target is in sight within `shot_range`, stands and shoots its `ammo`, once per `attack_cooldown`", ALERT) \
    X(FLEE, flee, TRAIT_MOVES | TRAIT_FLEES, "run_time zigzag", "Runs from its target, round obstacles and out of pockets, and sideways from between two threats", ALERT) \
    X(STALK, stalk, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_CREEPS, CHASE_KEYS "stalk_speed sprint_range run_time", "Creeps up on its target, and then sprints", ALERT) \
    X(CHASE, chase, TRAIT_MOVES | TRAIT_FIGHTS, CHASE_KEYS "hurries", "Goes for its target. Where it cannot get to them it smashes, throws, or backs off, and heals unless they are an enemy creature", ALERT) \
    X(TEND, tend, TRAIT_MOVES, "heal_rate", "Goes to the worst hurt of those that it `helps`, within `herd_range`, and heals them at `heal_rate`", IDLE) \
    X(FOLLOW, follow, TRAIT_MOVES, "", "Keeps near its `owner`, or else the nearest that it `helps`, or else its target", IDLE) \
    X(GO_HOME, go_home, TRAIT_MOVES | TRAIT_HOMEWARD | TRAIT_HAS_HOME, "home_tolerance", "Walks to where it was spawned", IDLE) \
    X(GO_TO_WATER, go_to_water, TRAIT_MOVES | TRAIT_HOMEWARD, "", "Walks back to the water that `keep_to_water` remembers", IDLE) \
    X(PATROL, patrol, TRAIT_MOVES | TRAIT_PACES | TRAIT_HAS_HOME, PROBE_KEYS, "Walks a line through its home, and stands while that is `barred`", IDLE) \
    X(SIDLE, sidle, TRAIT_MOVES | TRAIT_PACES | TRAIT_SIDLES | TRAIT_HAS_HOME, PROBE_KEYS, "Patrols sideways, to the side that `pick_side` chose", IDLE) \
    X(WANDER, wander, TRAIT_MOVES | TRAIT_WANDERS, "walk_time prowl_range fire_fear", "Strolls about its habitat: away from flames, to bait, and back to those that it `helps`", IDLE) \
    X(WATCH, watch, TRAIT_MOVES, "", "Stands and faces its target", ALERT) \
    X(LOOK_AROUND, look_around, TRAIT_MOVES, "", "Stands, turned a little to one side", IDLE) \
    X(DIGEST, digest, TRAIT_MOVES | TRAIT_DIGESTS, "", "Lies down, and has no appetite meanwhile", REST) \
    X(SLEEP, sleep, TRAIT_MOVES | TRAIT_SLEEPS, "wake_time", "Lies still. It takes `wake_time` to rise for a chase", REST) \
    X(STAND, stand, TRAIT_MOVES, "", "Stands still", IDLE) \
    X(HEAL, heal, 0, "heal_rate", "Mends its own wounds at `heal_rate`. To heal others, use `tend`", IDLE)

// X(NAME, name, traits, keys, help, arguments)
#define EFFECTS(X) \
    X(BECOME, become, 0, "", "Turns into that species, at the start of its brain. It keeps its id, name, place, home, team, owner and share of health", "KIND") \
    X(SUMMON, summon, 0, "", "Brings creatures in round it, with its team, owner and target", "KIND COUNT") \
    X(BLAST, blast, 0, "damage knockback blast_range smash_damage", "Strikes all within `blast_range` but its team, its owner, those that it `helps` and those that help it. Buildings there, up to 8 m off, take `smash_damage`", "") \
    X(ALERT, alert, 0, "", "Creatures that have it in their `helps` take its target, unless they are fighting or fleeing already. They do not pass the alarm on", "") \
    X(SOUND, sound, 0, "", "Plays a sound from the sounds folder", "NAME") \
    X(CALL, call, 0, "", "Makes one of its `calls`", "") \
    X(FORGET, forget, 0, "", "Lets its target go. One that it could not get to is left alone until it could", "") \
    X(PHASE, phase, 0, "", "Sets the measure `phase`", "NUMBER") \
    X(SETTLE, settle, TRAIT_HAS_HOME, "", "Makes this spot its home, and its heading that of its patrol", "") \
    X(TURN_ROUND, turn_round, 0, "", "Reverses its patrol. With no room either way, it tries another line", "") \
    X(PICK_SIDE, pick_side, 0, "wait_time walk_time", "Chooses left, right or neither, for between `wait_time` and `walk_time`", "")

#define AS_MEASURE(NAME, ...) MEASURE_##NAME,
#define AS_TEST(NAME, ...) TEST_##NAME,
#define AS_ACTION(NAME, ...) DO_##NAME,
#define AS_EFFECT(NAME, ...) EFFECT_##NAME,
typedef enum MeasureId { MEASURES(AS_MEASURE) MEASURE_COUNT } MeasureId;
typedef enum TestId { TESTS(AS_TEST) TEST_COUNT } TestId;
typedef enum BrainAction { BRAIN_ACTIONS(AS_ACTION) DO_COUNT } BrainAction;
typedef enum EffectId { EFFECTS(AS_EFFECT) EFFECT_COUNT } EffectId;

// A bit for each action that has TRAIT_MOVES.
#define AS_BIT_IF_MOVES(NAME, name, traits, ...) | ((traits) & TRAIT_MOVES) << DO_##NAME
enum { MOVING_ACTIONS = 0 BRAIN_ACTIONS(AS_BIT_IF_MOVES) };
// clang-format on

typedef struct Word {
    const char *name;
    uint32_t traits;
    const char *keys; // with spaces between
    const char *help;
    Unit unit;             // of a measure
    Posture posture;       // of an action
    const char *arguments; // of an effect
} Word;

typedef enum WordClass {
    WORD_MEASURE,
    WORD_TEST,
    WORD_ACTION,
    WORD_EFFECT,
    WORD_CLASS_COUNT
} WordClass;

// By class, and then by id. Each list ends with a null name.
extern const Word *const brain_words[WORD_CLASS_COUNT];

// Null-terminated.
extern const char *const posture_names[];

// The id of a word in its class, or -1.
int word_find(WordClass sort, const char *name);

// Adds the words that read a key, with commas between.
void words_print_readers(const char *key, Text *text);
