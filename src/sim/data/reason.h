// Why a machine changed state, or did not, as data: the rule, what was measured, the threshold and
// the config key that set it. Rules give a Verdict, so the explanation is the decision itself.
#pragma once

#include "config/config.h"
#include "ecs/ecs.h"

// Each rule: its name in replies, what it means when it holds and when it does not, and how to say
// what it measures, if anything. # is the number, & is whoever it is about, and @ is "& is".
// clang-format off
#define RULES(X) \
    X(BORN, "born", "it has just arrived", "", NULL) \
    X(BECAME, "became", "it turned into this species", "", NULL) \
    X(STATE_GONE, "state_gone", "its brain no longer has that state", "", NULL) \
    X(KILLED, "killed", "its health ran out", "it is alive", NULL) \
    X(RESPAWNED, "respawned", "the player chose to respawn", "the player has not chosen to respawn", NULL) \
    X(REVIVED, "revived", "a friend revived the player", "no friend has revived the player", NULL) \
    X(STRUCK, "struck", "it was struck by &", "nothing has struck it in this state", NULL) \
    X(HAS_TARGET, "has_target", "there is someone to notice", "there is nobody to notice", NULL) \
    X(TARGET_GONE, "target_gone", "its target is dead, gone or no longer an enemy", "@ still its target", NULL) \
    X(HOSTILE, "hostile", "it attacks on sight", "world.peaceful is on", NULL) \
    X(PEACEFUL, "peaceful", "world.peaceful is on", "world.peaceful is off", NULL) \
    X(NOTICEABLE, "noticeable", "@ there to be noticed", "notarget hides &", NULL) \
    X(ENEMY, "enemy", "@ an enemy", "@ not among those that it attacks", NULL) \
    X(PREY, "prey", "@ prey", "@ not among those that it hunts", NULL) \
    X(FEARED, "feared", "@ a threat", "@ not among those that it fears", NULL) \
    X(AWAKE, "awake", "@ awake", "@ asleep, and no threat", NULL) \
    X(SAME_TEAM, "same_team", "@ on its team", "@ on its team", NULL) \
    X(SAME_OWNER, "same_owner", "they belong together", "it does not fight &, who is its owner or has the same one", NULL) \
    X(SAME_PARTY, "same_party", "they are of one party", "it does not fight &, who is of its party, as world.friendly_fire is off", NULL) \
    X(HUNGRY, "hungry", "it is hungry", "it is not hungry for &", "it ate # ago") \
    X(HAS_MEAL, "has_meal", "it has no food to go to", "it has food to go to, and no need of &", NULL) \
    X(DIGESTING, "digesting", "it is not hungry for & while it digests", "it is not hungry for & while it digests", NULL) \
    X(RECOVERED, "recovered", "it has its breath back", "it is too winded to hunt &", "it gave up # ago") \
    X(SAFE, "safe", "the threat is behind it", "the threat is still near", "@ # away") \
    X(IN_RANGE, "in_range", "it noticed someone in range", "nobody is in range", "@ # away") \
    X(NEXT_ENEMY, "next_enemy", "it has found the next enemy of its battle", "no enemy is left", "@ # away") \
    X(RALLIED, "rallied", "its team is in a battle with &", "its team is in no battle that it could join", NULL) \
    X(IN_VIEW, "in_view", "@ in front of it", "@ outside its view", "seeing them takes a view of #") \
    X(IN_SIGHT, "in_sight", "nothing hides &", "something is between it and &", NULL) \
    X(EMBATTLED, "embattled", "an enemy of its team is fighting in range", "no enemy of its team is fighting", "@ # away") \
    X(HEARD, "heard", "it heard someone in range", "it hears nobody", "@ # away") \
    X(ON_GAZE, "on_gaze", "& crossed its gaze", "@ not on its gaze", "@ # away") \
    X(NEARER, "nearer", "@ much nearer than its target was", "no other enemy is much nearer", NULL) \
    X(HELPS, "helps", "it keeps with &", "nobody whom it helps is near", NULL) \
    X(FRIENDLESS, "friendless", "it has no team and helps nobody", "it has no team and helps nobody", NULL) \
    X(WOUNDED, "wounded", "@ hurt", "nobody whom it helps is hurt nearby", NULL) \
    X(HERD_ALARM, "herd_alarm", "its herd took fright at &", "its herd is calm", NULL) \
    X(ALERTED, "alerted", "it was called to fight &", "nobody has called it", NULL) \
    X(HOPEFUL, "hopeful", "& moved", "it gave up on &, and sees no easier way", NULL) \
    X(FAIR_GAME, "fair_game", "@ fair game", "& only just woke", NULL) \
    X(COLLECTED, "collected", "it has got its bearings", "it has only just given up a chase", NULL) \
    X(FIRE, "fire", "a flame is too near", "no flame is near", "the nearest is # times its reach away") \
    X(NO_FIRE, "no_fire", "no flame is near", "a flame keeps it off &", "the nearest is # times its reach away") \
    X(IN_REACH, "in_reach", "@ in reach", "@ out of reach", "the gap is #") \
    X(IN_SHOT, "in_shot", "@ within shooting range", "@ out of shooting range", "@ # away") \
    X(ARMED, "armed", "it has something to shoot", "it has nothing to shoot", NULL) \
    X(LEFT_REACH, "left_reach", "& left its reach", "@ still in reach", "the gap is #") \
    X(BLOW_BLOCKED, "blow_blocked", "something came between it and &", "nothing is between it and &", NULL) \
    X(SWING_OVER, "swing_over", "the swing is over", "it is in the middle of a swing", NULL) \
    X(TOO_FAR, "too_far", "its target got away", "its target is still near", "@ # away") \
    X(LEFT_BATTLE, "left_battle", "its target left the battle", "the battle goes on", "@ # away") \
    X(FORGIVEN, "forgiven", "it has got over the blow", "a blow or an alarm still provokes it", "that was # ago") \
    X(UNSEEN, "unseen", "it lost track of &", "it remembers &", "it last sensed & # ago") \
    X(UNREACHABLE, "unreachable", "@ unreachable", "it still hopes to reach &", "it has found no way for #") \
    X(LEASH, "leash", "it strayed too far from home", "it has not strayed too far", "it is # from home") \
    X(TARGET_IN_LEASH, "target_in_leash", "@ within its leash", "@ beyond its leash", "the fight would be # from home") \
    X(BATTLE, "battle", "it heeds no leash in a battle", "it heeds no leash in a battle", NULL) \
    X(HOME, "home", "it is home", "it is not home yet", "it is # from home") \
    X(HOME_BLOCKED, "home_blocked", "home is unreachable, so it settles for the nearest free spot", "it can still get nearer home", NULL) \
    X(STOPPED, "stopped", "it has stopped", "it is still on its way", NULL) \
    X(HELD_UP, "held_up", "it is held up", "nothing holds it up", NULL) \
    X(WALLED_OFF, "walled_off", "it has come to a building that it must break through", "", NULL) \
    X(RESTLESS, "restless", "it has somewhere to go", "it has nowhere to go", NULL) \
    X(ON_LAND, "on_land", "it is out of its water", "it has no water to go back to, or is in it", NULL) \
    X(NIGHT, "night", "it is night", "it is day", NULL) \
    X(DAY, "day", "it is day", "it is night", NULL) \
    X(TIME_UP, "time_up", "its time is up", "its time is not up", "it has been at this for #") \
    X(WINDED, "winded", "it is out of breath", "it still has breath", "it has sprinted for #") \
    X(MADE_KILL, "made_kill", "it killed &", "it has made no kill", NULL) \
    X(DECIDED, "decided", "it was time to decide again", "it is not yet time to decide", NULL) \
    X(NO_GROUND, "no_ground", "its probe found no ground", "there is ground ahead", NULL) \
    X(WALL_AHEAD, "wall_ahead", "its probes met a wall", "there is no wall ahead", NULL) \
    X(HABITAT_ENDS, "habitat_ends", "its habitat ends here", "its habitat goes on", NULL) \
    X(HP, "hp", NULL, NULL, "its health is #") \
    X(TIME, "time", NULL, NULL, "it has been at this for #") \
    X(TARGET_DISTANCE, "target_distance", NULL, NULL, "@ # away") \
    X(NO_TARGET, "no_target", "it has no target", "it has no target, which only a blow, an alarm or a notices_ test gives it", NULL) \
    X(TARGET_HP, "target_hp", NULL, NULL, "@ at #") \
    X(HOME_DISTANCE, "home_distance", NULL, NULL, "it is # from home") \
    X(ALLIES, "allies", NULL, NULL, "its allies number #") \
    X(HOUR, "hour", NULL, NULL, "the hour is #") \
    X(PHASE, "phase", NULL, NULL, "its phase is #") \
    X(LUCK, "luck", NULL, NULL, "its luck is #") \
    X(FOG, "fog", "the fog does not hide &", "the fog hides &", "@ # away") \
    X(ASLEEP, "asleep", "it is awake", "it is asleep, and only a noise would wake it", NULL) \
    X(WARY, "wary", "it is wary of &, who hunted its herd", "it is wary of &, but not so near", "@ # away") \
    X(BOLD, "bold", "it has been fed by &, but this is too near", "it has been fed by &, and lets them come near", "@ # away") \
    X(TRUSTS, "trusts", "it does not trust &", "it trusts &, who has food for it or has fed it", NULL) \
    X(RAINING, "raining", "it rains", "it does not rain", NULL) \
    X(FOGGY, "foggy", "there is fog", "there is no fog", NULL) \
    X(STORM, "storm", "there is a storm", "there is no storm", NULL) \
    X(LIVES, "lives", "it has a life", "it has no such need here", NULL) \
    X(HUNGER, "hunger", NULL, NULL, "its hunger is #") \
    X(THIRST, "thirst", NULL, NULL, "its thirst is #") \
    X(TIREDNESS, "tiredness", NULL, NULL, "its tiredness is #") \
    X(WANTS_FOOD, "wants_food", "it is hungry", "it is not hungry", "it has gone # without") \
    X(WANTS_WATER, "wants_water", "it is thirsty", "it is not thirsty", "it has gone # without") \
    X(WORN_OUT, "worn_out", "it is worn out", "it is not tired", "it has gone without sleep for #") \
    X(BEDTIME, "bedtime", "it is its time to sleep", "it is not its time to sleep", NULL) \
    X(YOUNG, "young", "it is young", "it is grown", NULL) \
    X(GROWN, "grown", "it is grown", "it is too young for that", NULL) \
    X(STRAYED, "strayed", "its mother, &, has moved on", "it has no mother to catch up with", NULL) \
    X(YOUNG_IN_DANGER, "young_in_danger", "& threatens its young", "no young of its own is in danger", NULL) \
    X(AT_GRASS, "at_grass", "it can graze here", "nothing grows here", NULL) \
    X(AT_WATER, "at_water", "it has come to fresh water", "it is not at fresh water", NULL) \
    X(AT_DEN, "at_den", "it is at its den", "it is not at its den yet", NULL) \
    X(NO_DEN, "no_den", "it cannot use its den, and lies down here", "it can use its den", NULL) \
    X(SMELLS_FOOD, "smells_food", "it smells food: &", "it smells no food", NULL) \
    X(AT_FOOD, "at_food", "it has come to its food", "it has not come to any food", NULL) \
    X(CHALLENGED, "challenged", "& wants its food, and is weaker", "nothing weaker wants its food", NULL) \
    X(OUTMATCHED, "outmatched", "& wants its food, and is stronger", "nothing stronger wants its food", NULL) \
    X(TEMPTED, "tempted", "it sees food in the hand of &", "nobody near holds food that it eats", NULL) \
    X(SHY, "shy", "it dares to come to &", "it dares not come to &, unless they crouch", NULL) \
    X(RESENTS, "resents", "it bears & no grudge", "it will take nothing from &, who hunted its herd", NULL) \
    X(UNEASY, "uneasy", "its herd was hunted here", "it knows of no danger in this place", NULL) \
    X(OLD_AGE, "old_age", "it died of old age", "it is not old yet", NULL) \
    X(RESTED, "rested", "it is ready to breed", "it has bred too recently", "that was # ago") \
    X(FED, "fed", "it is well fed", "it is too hungry or thirsty to breed", NULL) \
    X(CALM, "calm", "it is calm", "it is asleep, or has other troubles", NULL) \
    X(UNCROWDED, "uncrowded", "there is room for young", "its herd is full", "it numbers #") \
    X(MATED, "mated", "it can find a mate", "there is no other adult of its species near", NULL) \
    X(ISLAND_ROOM, "island_room", "the island has room for more", "the island has all of its species that it can feed", NULL) \
    X(OWNED, "owned", "it belongs to &", "it is wild", NULL) \
    X(TOLD_TO_FOLLOW, "told_to_follow", "it is told to follow", "it is not told to follow", NULL) \
    X(TOLD_TO_STAY, "told_to_stay", "it is told to stay", "it is not told to stay", NULL) \
    X(TOLD_TO_GUARD, "told_to_guard", "it is told to guard", "it is not told to guard", NULL) \
    X(TOLD_TO_GATHER, "told_to_gather", "it is told to gather", "it is not told to gather", NULL) \
    X(TOLD_TO_ROAM, "told_to_roam", "it is told to roam", "it is not told to roam", NULL) \
    X(NEW_ORDER, "new_order", "it has a new order", "it has no new order", NULL) \
    X(OWNER_RETURNS, "owner_returns", "& came back", "its owner has not just come back", NULL) \
    X(OWNER_DISTANCE, "owner_distance", NULL, NULL, "@ # away") \
    X(NO_OWNER, "no_owner", "its owner is not here", "its owner is not here", NULL) \
    X(LEFT_BEHIND, "left_behind", "& moved on", "it is not left behind", "the gap is #") \
    X(INTRUDER, "intruder", "& threatens what it guards", "nothing threatens what it guards", NULL) \
    X(OFF_POST, "off_post", "the fight has drawn it too far", "it is near enough to its post", NULL) \
    X(SEES_WORK, "sees_work", "it can gather &", "there is nothing left to gather in its range", NULL) \
    X(LOAD, "load", NULL, NULL, "it carries # things") \
    X(FINDS_CHEST, "finds_chest", "it can get to &", "there is no chest that it can get to", NULL) \
    X(CHEST_ROOM, "chest_room", "& has room", "there is no room in any chest", NULL) \
    X(DISTURBED, "disturbed", "& disturbed it", "nothing large moves near it", "@ # away") \
    X(LANDED, "landed", "it has landed", "it is in the air", NULL) \
    X(STRANDED, "stranded", "it is out of the water", "it is in the water", NULL) \
    X(TARGET_FLEES, "target_flees", "@ running away", "its target is not running away", NULL) \
    X(OPENING, "opening", "it is its turn to go in", "it is the turn of another of its pack", NULL) \
    X(LEADER_FELL, "leader_fell", "the leader of its pack has fallen", "its pack has not lost its leader", NULL) \
    X(SWUNG, "swung", "it has struck its blow", "it has not finished a blow in this state", NULL) \
    X(MISSED, "missed", "it has missed &", "it has struck &", NULL) \
    X(CRASHED, "crashed", "it ran into &", "it has run into nothing", NULL) \
    X(STEADY, "steady", "it is steady", "it is reeling", NULL) \
    X(STAMINA, "stamina", "the player has the stamina", "the player is short of stamina", NULL) \
    X(INPUT, "input", "of the player's input", "the input does not ask for it", NULL) \
    X(FOOTING, "footing", "the ground is underfoot", "there is no ground underfoot", NULL) \
    X(NO_FOOTING, "no_footing", "there is no ground underfoot", "the ground is underfoot", NULL) \
    X(FALLING, "falling", "the jump has peaked", "the jump is still rising", NULL) \
    X(AFLOAT, "afloat", "the water is too deep to stand in", "there is no deep water here", NULL) \
    X(ASHORE, "ashore", "the water is shallow enough to stand in", "the water is deep", NULL)
// clang-format on

#define AS_ENUM(NAME, name, holds, fails, measure) RULE_##NAME,
typedef enum RuleId { RULES(AS_ENUM) RULE_COUNT } RuleId;
#undef AS_ENUM

// What a rule has found. Rules are asked all the time, so it is kept small enough to be returned in
// registers.
typedef struct Verdict {
    float measured, threshold;
    uint32_t about; // the id of whoever it concerns, or 0
    KeyId key;      // 0 where none decided
    uint8_t rule;   // a RuleId
    bool holds;
} Verdict;

// A verdict as it is kept and told, with the line that asked for it.
typedef struct Reason {
    float measured, threshold;
    uint32_t about;
    KeyId key;
    KeyId margin;    // a second key that was added to make the threshold, or 0
    uint16_t brain;  // a NameId
    BrainLine place; // with a line of 0 if no brain asked
    uint8_t rule;
    uint8_t comparison;         // if the line compares a measure itself
    bool is_share;              // and does so in percent
    bool negated;               // by a `not`
    bool is_own, is_own_margin; // the creature has a value of its own for the key
} Reason;

Reason reason_of(Verdict verdict);

// A rule that no number decides.
static inline Verdict verdict(RuleId rule, bool holds)
{
    return (Verdict){.rule = (uint8_t)rule, .holds = holds};
}

// A rule that a key decides which is no number, such as a list.
static inline Verdict decided_by(RuleId rule, bool holds, KeyId key)
{
    return (Verdict){.key = key, .rule = (uint8_t)rule, .holds = holds};
}

// A threshold, and the key that it was made from. Any margin goes with the rule: see reason_of.
typedef struct Limit {
    float value;
    KeyId key;
} Limit;

#define LIMIT(kind, member) ((Limit){(kind)->member, KEY(member)})
#define LIMIT_PLUS(kind, member, added) ((Limit){(kind)->member + (kind)->added, KEY(member)})

static inline Verdict measured_against(RuleId rule, bool holds, float measured, Limit limit)
{
    return (Verdict){.measured = measured,
                     .threshold = limit.value,
                     .key = limit.key,
                     .rule = (uint8_t)rule,
                     .holds = holds};
}

static inline Verdict within(RuleId rule, float measured, Limit limit)
{
    return measured_against(rule, measured <= limit.value, measured, limit);
}

static inline Verdict beyond(RuleId rule, float measured, Limit limit)
{
    return measured_against(rule, measured > limit.value, measured, limit);
}

static inline Verdict reached(RuleId rule, float measured, Limit limit)
{
    return measured_against(rule, measured >= limit.value, measured, limit);
}

static inline Verdict about(Entity who, Verdict verdict)
{
    verdict.about = who.id;
    return verdict;
}

// `main`, unless it holds and `condition` does not.
static inline Verdict provided(Verdict main, Verdict condition)
{
    return main.holds && !condition.holds ? condition : main;
}

// Null-terminated.
extern const char *const rule_names[];

// True if it has a `measured` and a `threshold`.
bool reason_has_numbers(const Reason *reason);

// The name of a key, which may be a param.
const char *key_name(const Config *config, KeyId key);

// Adds in plain words why it holds, or does not, with its numbers. `subject` is whom it is about,
// such as "you" or "pig 7", or null if that is not known.
void reason_print(const Config *config, const Reason *reason, bool holds, const char *subject,
                  Text *text);
