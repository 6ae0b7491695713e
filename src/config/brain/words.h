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
    TRAIT_LIVES = 1 << 20,        // it asks about a life, so on an island it has one
    TRAIT_OBEYS = 1 << 21,        // it asks about an owner's orders
    TRAIT_STORMY = 1 << 22,       // it asks about a storm
    TRAIT_HEEDS_ALL = 1 << 23,    // it looks out for creatures that are in none of its lists
    TRAIT_EATS = 1 << 24,
    TRAIT_DRINKS = 1 << 25,
    TRAIT_HEELS = 1 << 26, // it catches up with its owner from any distance
    TRAIT_FLIES = 1 << 27,
    TRAIT_SWIMS = 1 << 28, // and never leaves deep water
    TRAIT_PACKS = 1 << 29, // it has a leader
    TRAIT_ENGAGED = TRAIT_FIGHTS | TRAIT_FLEES,
};

// What a test with one of these traits needs in order to hold: a life, an owner, or a storm. A line
// that asks for what is not so is passed over, so it costs nothing and `why` says nothing of it.
typedef uint8_t Circumstances;
enum { IF_LIVING = 1 << 0, IF_OWNED = 1 << 1, IF_STORM = 1 << 2, CIRCUMSTANCE_SETS = 1 << 3 };

static inline Circumstances circumstances_needed_by(uint32_t traits)
{
    return (Circumstances)((traits & TRAIT_LIVES ? IF_LIVING : 0) |
                           (traits & TRAIT_OBEYS ? IF_OWNED : 0) |
                           (traits & TRAIT_STORMY ? IF_STORM : 0));
}

// What an owner can tell a creature to do.
typedef enum Duty { DUTY_FOLLOW, DUTY_STAY, DUTY_GUARD, DUTY_GATHER, DUTY_ROAM, DUTY_COUNT } Duty;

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
    POSTURE_REEL,
    POSTURE_SLAM,
    POSTURE_SWEEP,
    POSTURE_CAST,
    POSTURE_COUNT
} Posture;

// clang-format off
#define SENSE_KEYS "view_angle needs_sight hearing night_sight "
#define ENEMY_KEYS "aggro_range attacks hunts hunt_interval night_sight fire_fear memory "
#define SWING_KEYS "damage knockback attack_cooldown windup_time recovery_time attack_sound "
#define CHASE_KEYS SWING_KEYS "repath_interval memory heal_rate attack_range smash_damage throw_range "
#define STRIKE_KEYS SWING_KEYS "attack_range attack_margin "
#define PROBE_KEYS "probe_ahead probe_depth "

// Every brain with TRAIT_LIVES reads these, and every one with TRAIT_OBEYS those.
#define LIFE_KEYS "lifespan grow_time breed_interval litter herd_limit gene_spread carcass_time hunger_time " \
    "thirst_time tire_time roam_range den eats scavenges grudge_time wary_range tame_feeds feed_interval"
#define OWNER_KEYS "dials rune_slots mended_with plated_with most_plates plate_gain most_made"

// X(NAME, name, traits, keys, help, unit)
#define MEASURES(X) \
    X(HP, hp, 0, "", "Its health, in hit points or as a share such as 30%", UNIT_HP) \
    X(TIME, time, 0, "", "Seconds in this state", UNIT_SECONDS) \
    X(TARGET_DISTANCE, target_distance, TRAIT_NEEDS_TARGET, "", "Metres to its target; with none, more than any number", UNIT_METRES) \
    X(GROUND_DISTANCE, ground_distance, TRAIT_NEEDS_TARGET, "", "Metres to its target as seen from above, ignoring height", UNIT_METRES) \
    X(TARGET_HP, target_hp, TRAIT_NEEDS_TARGET, "", "Its target's health, in hit points or as a share; with none, 0", UNIT_HP) \
    X(HOME_DISTANCE, home_distance, TRAIT_HAS_HOME, "", "Metres from where it was spawned", UNIT_METRES) \
    X(ALLIES, allies, 0, "", "How many creatures that it `helps` are within `herd_range`", UNIT_NONE) \
    X(HOUR, hour, 0, "", "The time of day, from 0 up to 24", UNIT_NONE) \
    X(PHASE, phase, 0, "", "What `enter phase` last set; at first 1", UNIT_NONE) \
    X(LUCK, luck, 0, "", "A number from 0 up to 100, drawn afresh on entering a state", UNIT_NONE) \
    X(HUNGER, hunger, TRAIT_LIVES, "", "From 0 when it is full up to 100. It is 50 after `hunger_time`, and always 0 for a creature with no life", UNIT_NONE) \
    X(THIRST, thirst, TRAIT_LIVES, "", "From 0 when it has drunk up to 100. It is 50 after `thirst_time`", UNIT_NONE) \
    X(TIREDNESS, tiredness, TRAIT_LIVES, "", "From 0 when it has slept to 100 after `tire_time`", UNIT_NONE) \
    X(OWNER_DISTANCE, owner_distance, 0, "", "Metres to its owner; with none, more than any number", UNIT_METRES) \
    X(LOAD, load, 0, "", "How many things it has gathered and not yet delivered", UNIT_NONE)

// X(NAME, name, traits, keys, help)
#define TESTS(X) \
    X(STRUCK, struck, TRAIT_TARGETS, "", "It was struck since it entered this state, and within `memory` (5 s by default). The striker becomes its target") \
    X(NOTICES_ENEMY, notices_enemy, TRAIT_LOOKS | TRAIT_TARGETS, ENEMY_KEYS SENSE_KEYS "battle_range", "It senses someone whom it `attacks`, or `hunts` while hungry, or of another team; or it has been alerted, or word of its team's battle has reached it. They become its target") \
    X(NOTICES_AHEAD, notices_ahead, TRAIT_GAZES | TRAIT_TARGETS, ENEMY_KEYS "battle_range", "Like `notices_enemy`, but only along one ray straight ahead") \
    X(NOTICES_NEARER, notices_nearer, 0, ENEMY_KEYS SENSE_KEYS "battle_range", "It is fighting a creature, and another enemy is less than half as far off, or is in reach while the target is not; or its target has fallen in a battle, and an enemy is in range. That enemy becomes its target") \
    X(NOTICES_THREAT, notices_threat, TRAIT_WATCHES | TRAIT_TARGETS, "alarm_range fears " SENSE_KEYS, "It senses someone whom it `fears`, or of another team; or it has been alerted. They become its target") \
    X(NOTICES_WOUNDED, notices_wounded, TRAIT_TARGETS, "", "A creature that it `helps` is hurt, within `herd_range`. If the whole line holds, the worst hurt becomes its target") \
    X(IN_REACH, in_reach, TRAIT_NEEDS_TARGET, "attack_range", "Its target is within `attack_range`, with nothing between") \
    X(IN_SHOT, in_shot, TRAIT_NEEDS_TARGET, "shot_range ammo", "Its target is within `shot_range`, with nothing between") \
    X(LEFT_REACH, left_reach, 0, "attack_range attack_margin", "Its target is clearly out of reach or gone, and its swing is over") \
    X(TARGET_GONE, target_gone, 0, "", "It has no target, or the target is dead or is no longer an enemy") \
    X(MADE_KILL, made_kill, 0, "", "It has killed its target") \
    X(GOT_AWAY, got_away, TRAIT_TRACKS, "aggro_range give_up_margin memory " SENSE_KEYS, "Its target is beyond `aggro_range + give_up_margin`, and nothing provokes it. A target that fights for another team never gets away") \
    X(LOST_TARGET, lost_target, TRAIT_TRACKS, "aggro_range give_up_margin memory " SENSE_KEYS, "It has not sensed its target for `memory`") \
    X(UNREACHABLE, unreachable, 0, "memory", "It has found no way to its target for `memory`") \
    X(WINDED, winded, 0, "run_time", "It has sprinted after prey for `run_time`") \
    X(CALMED_DOWN, calmed_down, TRAIT_WATCHES, "run_time alarm_range fears " SENSE_KEYS, "It has been in this state for `run_time`, and the threat is beyond `alarm_range`") \
    X(BEYOND_LEASH, beyond_leash, TRAIT_HAS_HOME | TRAIT_LEASHED, "aggro_range leash_margin", "It is `aggro_range + leash_margin` from home. A brain with this test notices no enemy beyond that on its way home") \
    X(WITHIN_LEASH, within_leash, TRAIT_HAS_HOME | TRAIT_LEASHED | TRAIT_NEEDS_TARGET, "aggro_range leash_margin", "It could fight its target well within `aggro_range + leash_margin` of home") \
    X(AT_HOME, at_home, TRAIT_HAS_HOME, "home_tolerance", "It is within `home_tolerance` of home") \
    X(HOME_BLOCKED, home_blocked, TRAIT_HAS_HOME, "", "On its way home, it can get no nearer") \
    X(STOPPED, stopped, 0, "", "It has arrived, or has got nowhere for 2 s") \
    X(HELD_UP, held_up, 0, "", "It wants to walk on, and has got nowhere for 1 s, or has come to a building that it must smash") \
    X(RESTLESS, restless, 0, "actions prowl_range", "It has somewhere to go: to bait, to its herd, back within its `roam_range`, or on the prowl at night") \
    X(BARRED, barred, 0, PROBE_KEYS, "On patrol, its probes find a wall, or no ground") \
    X(DECISION_DUE, decision_due, 0, "", "The time that `pick_side` chose is up") \
    X(NEAR_FIRE, near_fire, 0, "fire_fear", "It or its target is nearer to a flame than `fire_fear` allows, and nothing provokes it") \
    X(ASHORE, ashore, 0, "", "With `keep_to_water`, it is out of the water") \
    X(TOO_FAR_INLAND, too_far_inland, 0, "inland_range", "With `keep_to_water`, it is `inland_range` from the water, and nothing provokes it") \
    X(NIGHT, night, 0, "", "The time is between 20:30 and 05:30") \
    X(DAY, day, 0, "", "The time is between 05:30 and 20:30") \
    X(RAINING, raining, 0, "", "There is rain or a storm") \
    X(FOGGY, foggy, 0, "", "There is fog") \
    X(STORM, storm, TRAIT_STORMY, "", "There is a storm") \
    X(HUNGRY, hungry, TRAIT_LIVES, "", "It has gone `hunger_time` without food") \
    X(THIRSTY, thirsty, TRAIT_LIVES, "", "It has gone `thirst_time` without water. A creature that `swims` is never thirsty") \
    X(SLEEPY, sleepy, TRAIT_LIVES, "bedtime waking_hour", "The time is between its `bedtime` and its `waking_hour`, or it is worn out") \
    X(YOUNG, young, TRAIT_LIVES, "", "It has not grown up yet") \
    X(STRAYED, strayed, TRAIT_LIVES, "", "It is young, and its mother is more than a few steps away") \
    X(YOUNG_IN_DANGER, young_in_danger, TRAIT_LIVES | TRAIT_TARGETS, "", "One of its young has just been struck, or has a hunter upon it. The attacker becomes its target") \
    X(AT_GRASS, at_grass, TRAIT_LIVES, "", "It stands where it could `graze`") \
    X(AT_WATER, at_water, TRAIT_LIVES, "", "It stands at fresh water") \
    X(AT_DEN, at_den, TRAIT_LIVES | TRAIT_HAS_HOME, "", "It is at its den, or the den is too far off, or it is avoiding the place") \
    X(SMELLS_FOOD, smells_food, TRAIT_LIVES, "", "A carcass, a crop, a dropped treat or a baited line has drawn it") \
    X(AT_FOOD, at_food, TRAIT_LIVES, "", "It has reached the food that drew it") \
    X(CHALLENGED, challenged, TRAIT_LIVES | TRAIT_TARGETS, "", "A weaker hunter, or a weaker pack, has come to the same carcass. The rival becomes its target") \
    X(OUTMATCHED, outmatched, TRAIT_LIVES | TRAIT_TARGETS, "", "Like `challenged`, but the rival is stronger. A side's strength is all its health times all its `damage`") \
    X(TEMPTED, tempted, TRAIT_LIVES, "", "A player nearby holds something that it `eats`, and has not hunted it. A shy or fierce animal comes only to a player who crouches, or has fed it before") \
    X(UNEASY, uneasy, TRAIT_LIVES, "", "It is near where its herd was hunted, and still remembers") \
    X(OWNED, owned, TRAIT_OBEYS, "", "It has an owner") \
    X(TOLD_TO_FOLLOW, told_to_follow, TRAIT_OBEYS, "", "Its owner's order is `follow`. An owner can give the orders that its brain asks about") \
    X(TOLD_TO_STAY, told_to_stay, TRAIT_OBEYS, "", "Its owner's order is `stay`") \
    X(TOLD_TO_GUARD, told_to_guard, TRAIT_OBEYS, "", "Its owner's order is `guard`") \
    X(TOLD_TO_GATHER, told_to_gather, TRAIT_OBEYS, "", "Its owner's order is `gather`") \
    X(TOLD_TO_ROAM, told_to_roam, TRAIT_OBEYS, "", "Its owner's order is `roam`: to live as it likes, round the spot where it was told to") \
    X(NEW_ORDER, new_order, TRAIT_OBEYS, "", "It has been given an order since it entered this state") \
    X(OWNER_RETURNS, owner_returns, TRAIT_OBEYS, "", "Its owner has just come back after a while away") \
    X(LEFT_BEHIND, left_behind, TRAIT_OBEYS, "follow_range", "It is told to follow, and its owner has gone beyond `follow_range`") \
    X(NOTICES_INTRUDER, notices_intruder, TRAIT_OBEYS | TRAIT_TARGETS | TRAIT_HEEDS_ALL, "guard_range", "Within `guard_range`, a creature threatens its owner or what is theirs, or its owner is fighting one; or it has been called to a fight. That creature becomes its target") \
    X(OFF_POST, off_post, TRAIT_OBEYS, "guard_range", "A fight has drawn it well beyond `guard_range`; or, if it is told to stay, off its spot") \
    X(SEES_WORK, sees_work, 0, "gather_range gathers attack_range", "Something that it `gathers` stands within `gather_range` of its home, and it can get there") \
    X(FINDS_CHEST, finds_chest, 0, "chest_range", "It can get to a chest within `chest_range` of its home") \
    X(CHEST_HAS_ROOM, chest_has_room, 0, "chest_range", "A chest within `chest_range` of its home has room for some of its load") \
    X(DISTURBED, disturbed, TRAIT_TARGETS | TRAIT_HEEDS_ALL, "alarm_range", "A much larger player, fighter or running creature moves within `alarm_range`; or it has been alerted. The cause becomes its target") \
    X(LANDED, landed, 0, "", "It is not in the air") \
    X(STRANDED, stranded, 0, "", "It is not in deep water") \
    X(TARGET_FLEES, target_flees, TRAIT_NEEDS_TARGET, "", "Its target is a creature that is fleeing") \
    X(HAS_OPENING, has_opening, TRAIT_PACKS, "", "It is its turn to attack, among the fighting creatures that it `helps`") \
    X(LEADER_FELL, leader_fell, TRAIT_PACKS, "", "The leader of its pack has died, with `rout`, and it has not done `regroup` since") \
    X(MISSED, missed, TRAIT_NEEDS_TARGET, "", "It has not struck its target since it entered this state") \
    X(CRASHED, crashed, 0, "", "It has run into a rock, a tree or a pillar") \
    X(SWING_DONE, swing_done, 0, "", "It has swung in this state, and the swing is over")

// X(NAME, name, traits, keys, help, posture). Of those that move the body, the first here that has
// something to do has it.
#define BRAIN_ACTIONS(X) \
    X(KEEP_TO_WATER, keep_to_water, 0, "inland_range", "If it `swims`, remembers its way back to deep water, and wanders along the edge", IDLE) \
    X(MUTTER, mutter, 0, "", "Makes one of its `calls` now and then", IDLE) \
    X(GRAZE, graze, TRAIT_LIVES | TRAIT_EATS, "", "Eats, where grass grows", EAT) \
    X(DRINK, drink, TRAIT_LIVES | TRAIT_DRINKS, "", "Quenches its thirst, at fresh water", DRINK) \
    X(FLY, fly, TRAIT_MOVES | TRAIT_FLIES, "fly_speed fly_height run_time", "Takes off, wheels for `run_time` over its target or its food, and lands: at the food, or else well away", FLY) \
    X(SWIM, swim, TRAIT_MOVES | TRAIT_SWIMS, "", "Keeps to deep water with its shoal, makes for food there, and darts away from its target", IDLE) \
    X(CHARGE, charge, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_STRIKES, STRIKE_KEYS, "Runs straight through where its target was, and strikes them if they are still there", ALERT) \
    X(RUSH, rush, TRAIT_MOVES | TRAIT_FIGHTS, "damage knockback smash_damage", "Runs straight on the way that it faces, trampling whoever is there and smashing buildings", ALERT) \
    X(DEFEND, defend, TRAIT_MOVES | TRAIT_STRIKES, STRIKE_KEYS, "Runs at its target and butts them. Other creatures do not treat it as a fighter for doing so", ALERT) \
    X(POUNCE, pounce, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_STRIKES, STRIKE_KEYS "lunge_speed", "Attacks with a crouch and a lunge, and pulls prey down on the run", ALERT) \
    X(ATTACK, attack, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_STRIKES, STRIKE_KEYS, "Faces its target, and swings once per `attack_cooldown` while the target is in reach", ALERT) \
    X(SHOOT, shoot, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_SHOOTS, SWING_KEYS "shot_range shot_speed ammo", "While its target is in sight within `shot_range`, stands and shoots its `ammo`, once per `attack_cooldown`", ALERT) \
    X(FLEE, flee, TRAIT_MOVES | TRAIT_FLEES, "run_time zigzag", "Runs from its target, round obstacles and out of dead ends, and sideways from between two threats", ALERT) \
    X(STALK, stalk, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_CREEPS, CHASE_KEYS "stalk_speed sprint_range run_time", "Creeps up on its target, and then sprints", ALERT) \
    X(CHASE, chase, TRAIT_MOVES | TRAIT_FIGHTS, CHASE_KEYS "hurries", "Goes for its target. If it cannot reach them it smashes walls, throws embers or backs off, and heals unless the target is an enemy creature", ALERT) \
    X(CIRCLE, circle, TRAIT_MOVES | TRAIT_FIGHTS | TRAIT_PACKS, "circle_range", "Spreads out round its target with those that it `helps` within `herd_range`, and circles at `circle_range`", THREAT) \
    X(BRACE, brace, TRAIT_MOVES | TRAIT_FIGHTS, "", "Stands its ground in a fight, facing where its target was when it entered this state", ALERT) \
    X(ADVANCE, advance, TRAIT_MOVES | TRAIT_HAS_HOME, "", "Makes for its home at a run, or gets as near as it can. In an assault that is the bed or the beacon", ALERT) \
    X(TEND, tend, TRAIT_MOVES, "heal_rate", "Goes to the worst hurt of those that it `helps`, within `herd_range`, and heals them at `heal_rate`", IDLE) \
    X(FOLLOW, follow, TRAIT_MOVES, "", "Keeps near its mother while it is young, or its `owner`, or else the nearest creature that it `helps`, or else its target", IDLE) \
    X(HEEL, heel, TRAIT_MOVES | TRAIT_HEELS, "follow_range", "Keeps within `follow_range` of its owner. Left far behind for 15 s, it turns up behind them; but a penned creature that cannot fight starts to roam instead", IDLE) \
    X(HOLD_POST, hold_post, TRAIT_MOVES | TRAIT_HAS_HOME, "", "Goes to its home, which is where it was given its order, and stands there", IDLE) \
    X(GATHER, gather, TRAIT_MOVES | TRAIT_STRIKES | TRAIT_HAS_HOME, STRIKE_KEYS "gather_range gathers gather_damage load_limit", "Breaks the nearest thing that it `gathers`, and keeps all that falls from it", IDLE) \
    X(DELIVER, deliver, TRAIT_MOVES | TRAIT_HAS_HOME, "chest_range", "Carries its load to the nearest chest with room", IDLE) \
    X(GO_TO_DRINK, go_to_drink, TRAIT_MOVES | TRAIT_LIVES, "", "Walks to the nearest pond", IDLE) \
    X(GO_TO_DEN, go_to_den, TRAIT_MOVES | TRAIT_LIVES | TRAIT_HAS_HOME, "", "Walks to its own place at its home", IDLE) \
    X(GO_TO_FOOD, go_to_food, TRAIT_MOVES | TRAIT_LIVES, "", "Goes to the food that has drawn it", IDLE) \
    X(FEED, feed, TRAIT_MOVES | TRAIT_LIVES | TRAIT_EATS, "", "Eats the food that has drawn it, a bite every two seconds", EAT) \
    X(BEG, beg, TRAIT_MOVES | TRAIT_LIVES, "", "Comes up to the player who tempts it", PEEK) \
    X(MOVE_ON, move_on, TRAIT_MOVES | TRAIT_LIVES, "", "Walks away from where its herd was hunted", ALERT) \
    X(TAKE_COVER, take_cover, TRAIT_MOVES, "", "Goes under the nearest roof or tree", REST) \
    X(GO_HOME, go_home, TRAIT_MOVES | TRAIT_HOMEWARD | TRAIT_HAS_HOME, "home_tolerance", "Walks to where it was spawned", IDLE) \
    X(GO_TO_WATER, go_to_water, TRAIT_MOVES | TRAIT_HOMEWARD, "", "Walks back to the water that `keep_to_water` remembers", IDLE) \
    X(PATROL, patrol, TRAIT_MOVES | TRAIT_PACES | TRAIT_HAS_HOME, PROBE_KEYS, "Walks a line through its home, and stands while the way is `barred`", IDLE) \
    X(SIDLE, sidle, TRAIT_MOVES | TRAIT_PACES | TRAIT_SIDLES | TRAIT_HAS_HOME, PROBE_KEYS, "Patrols sideways, to the side that `pick_side` chose", IDLE) \
    X(WANDER, wander, TRAIT_MOVES | TRAIT_WANDERS, "walk_time prowl_range fire_fear", "Strolls about its habitat: away from flames, to bait, and back to those that it `helps`", IDLE) \
    X(WATCH, watch, TRAIT_MOVES, "", "Stands and faces its target", ALERT) \
    X(FACE_OWNER, face_owner, TRAIT_MOVES, "", "Stands and faces its owner", IDLE) \
    X(LOOK_AROUND, look_around, TRAIT_MOVES, "", "Stands, turned a little to one side", IDLE) \
    X(DIGEST, digest, TRAIT_MOVES | TRAIT_DIGESTS, "", "Lies down, and has no appetite meanwhile", REST) \
    X(SLEEP, sleep, TRAIT_MOVES | TRAIT_SLEEPS, "wake_time", "Lies still. It takes `wake_time` to rise for a chase", REST) \
    X(STAND, stand, TRAIT_MOVES, "", "Stands still", IDLE) \
    X(HEAL, heal, 0, "heal_rate", "Mends its own wounds at `heal_rate`. To heal others, use `tend`", IDLE) \
    X(NOURISH, nourish, 0, "heal_rate", "Heals the worst hurt of those that it `helps`, at `heal_rate`, from anywhere within `herd_range`", IDLE)

// X(NAME, name, traits, keys, help, arguments)
#define EFFECTS(X) \
    X(BECOME, become, 0, "", "Turns into that species, at the start of its brain. It keeps its id, name, place, home, team, owner and share of health", "KIND") \
    X(SUMMON, summon, 0, "", "Brings creatures in round it, with its team, owner and target", "KIND COUNT") \
    X(BLAST, blast, 0, "damage knockback blast_range smash_damage", "Strikes everything within `blast_range` except its team, its owner, creatures that it `helps` and creatures that help it. Buildings in range, up to 8 m off, take `smash_damage`", "") \
    X(PERFORM, perform, 0, "", "Makes that move at its target. The move is called off if the creature reels or dies during the wind-up", "MOVE") \
    X(REEL, reel, 0, "", "Reels for `stagger_time`, open to blows. Meanwhile it does nothing, and stays in its state", "") \
    X(SHATTER, shatter, 0, "", "Breaks what it has `crashed` into", "") \
    X(ALERT, alert, 0, "", "Creatures that have it in their `helps` take its target, unless they are fighting or fleeing already. They do not pass the alarm on", "") \
    X(SOUND, sound, 0, "", "Plays a sound from the sounds folder", "NAME") \
    X(CALL, call, 0, "", "Makes one of its `calls`", "") \
    X(FORGET, forget, 0, "", "Lets its target go. If it could not reach the target, it ignores them until there is a way", "") \
    X(PHASE, phase, 0, "", "Sets the measure `phase`", "NUMBER") \
    X(SETTLE, settle, TRAIT_HAS_HOME, "", "Makes this spot its home, and the way that it faces the line of its patrol", "") \
    X(TURN_ROUND, turn_round, 0, "", "Reverses its patrol. With no room either way, it tries another line", "") \
    X(PICK_SIDE, pick_side, 0, "wait_time walk_time", "Chooses left, right or neither, for between `wait_time` and `walk_time`", "") \
    X(LICK_DEW, lick_dew, TRAIT_LIVES, "", "Quenches half its thirst, for when it can reach no pond", "") \
    X(ROUT, rout, TRAIT_PACKS, "", "If it led its pack, `leader_fell` holds for the others, who take its killer as their target. The leader is the eldest of its den within `herd_range`", "") \
    X(REGROUP, regroup, TRAIT_PACKS, "", "Gets over its leader's death, so that `leader_fell` no longer holds", "") \
    X(CALL_OTHERS, call_others, 0, "", "Its owner's other creatures within `herd_range` take its target, unless they are told to stay", "") \
    X(REPORT, report, 0, "", "Tells its owner why it has come to this state", "")

#define AS_MEASURE(NAME, ...) MEASURE_##NAME,
#define AS_TEST(NAME, ...) TEST_##NAME,
#define AS_ACTION(NAME, ...) DO_##NAME,
#define AS_EFFECT(NAME, ...) EFFECT_##NAME,
typedef enum MeasureId { MEASURES(AS_MEASURE) MEASURE_COUNT } MeasureId;
typedef enum TestId { TESTS(AS_TEST) TEST_COUNT } TestId;
typedef enum BrainAction { BRAIN_ACTIONS(AS_ACTION) DO_COUNT } BrainAction;
typedef enum EffectId { EFFECTS(AS_EFFECT) EFFECT_COUNT } EffectId;

// A bit for each of some actions; and those that have TRAIT_MOVES.
typedef uint64_t ActionSet;
#define ACTION_BIT(action) ((ActionSet)1 << (action))
#define AS_BIT_IF_MOVES(NAME, name, traits, ...) | (ActionSet)(((traits) & TRAIT_MOVES) != 0) << DO_##NAME
#define MOVING_ACTIONS (0 BRAIN_ACTIONS(AS_BIT_IF_MOVES))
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
extern const char *const posture_names[], *const duty_names[];

// The id of a word in its class, or -1.
int word_find(WordClass sort, const char *name);

// Adds the words that read a key, with commas between.
void words_print_readers(const char *key, Text *text);
