// Why a machine changed state, or did not, as data: the rule, what was measured, the threshold and
// the config key that set it. Rules give a Verdict, so the explanation is the decision itself.
#pragma once

#include "config/config.h"

// Each rule: its name in replies, what it means when it holds and when it does not, and how to say
// what it measures, if anything: # is the number, and @ is whoever it is about.
// clang-format off
#define RULES(X) \
    X(KILLED, "killed", "its health ran out", "it is alive", NULL) \
    X(RESPAWNED, "respawned", "the player chose to respawn", "the player has not chosen to respawn", NULL) \
    X(STRUCK, "struck", "it was struck", "nothing has struck it in this state", NULL) \
    X(HAS_TARGET, "has_target", "there is someone to notice", "there is nobody to notice", NULL) \
    X(TARGET_GONE, "target_gone", "its target is dead or gone", "it still has a target", NULL) \
    X(HOSTILE, "hostile", "it attacks on sight", "world.peaceful is on", NULL) \
    X(PEACEFUL, "peaceful", "world.peaceful is on", "world.peaceful is off", NULL) \
    X(SAFE, "safe", "the threat is behind it", "the threat is still near", "it is # away") \
    X(IN_RANGE, "in_range", "it noticed someone in range", "nobody is in range", "@ # away") \
    X(IN_VIEW, "in_view", "someone is in front of it", "the nearest is outside its view", "seeing them takes a view of #") \
    X(IN_SIGHT, "in_sight", "nothing hides its target", "something is in the way", NULL) \
    X(HEARD, "heard", "it heard someone in range", "it hears nobody", "@ # away") \
    X(ON_GAZE, "on_gaze", "the player crossed its gaze", "the player is not on its gaze", "you are # away") \
    X(HERD_ALARM, "herd_alarm", "its herd took fright", "its herd is calm", NULL) \
    X(HOPEFUL, "hopeful", "its target has moved", "it gave up on its target, who is no easier to reach", NULL) \
    X(FAIR_GAME, "fair_game", "its quarry is fair game", "you have only just woken", NULL) \
    X(COLLECTED, "collected", "it has got its bearings", "it has only just given up a chase", NULL) \
    X(FIRE, "fire", "a flame is too near", "no flame is near", "the nearest is # times its reach away") \
    X(NO_FIRE, "no_fire", "no flame is near", "a flame keeps it off", "the nearest is # times its reach away") \
    X(IN_REACH, "in_reach", "its target is in reach", "its target is out of reach", "the gap is #") \
    X(LEFT_REACH, "left_reach", "its target left its reach", "its target is still in reach", "the gap is #") \
    X(BLOW_BLOCKED, "blow_blocked", "something came between it and its target", "nothing is between it and its target", NULL) \
    X(SWING_OVER, "swing_over", "the swing is over", "it is in the middle of a swing", NULL) \
    X(TOO_FAR, "too_far", "its target got away", "its target is still near", "@ # away") \
    X(FORGIVEN, "forgiven", "it has got over the blow", "a blow still provokes it", "that was # ago") \
    X(UNSEEN, "unseen", "it lost track of its target", "it remembers its target", "it last sensed them # ago") \
    X(UNREACHABLE, "unreachable", "its target is unreachable", "it still hopes to reach its target", "it has found no way for #") \
    X(LEASH, "leash", "it strayed too far from home", "it is within its leash", "it is # from home") \
    X(TARGET_IN_LEASH, "target_in_leash", "its target is within its leash", "its target is beyond its leash", "the fight would be # from home") \
    X(HOME, "home", "it is home", "it is not home yet", "it is # from home") \
    X(HOME_BLOCKED, "home_blocked", "home is unreachable, so it settles for the nearest free spot", "it can still get nearer home", NULL) \
    X(TIME_UP, "time_up", "its time is up", "its time is not up", "it has been at this for #") \
    X(WINDED, "winded", "it is out of breath", "it still has breath", "it has sprinted for #") \
    X(MADE_KILL, "made_kill", "it made a kill", "it has made no kill", NULL) \
    X(DECIDED, "decided", "it was time to decide again", "it is not yet time to decide", NULL) \
    X(NO_GROUND, "no_ground", "its probe found no ground", "there is ground ahead", NULL) \
    X(WALL_AHEAD, "wall_ahead", "its probes met a wall", "there is no wall ahead", NULL) \
    X(HABITAT_ENDS, "habitat_ends", "its habitat ends here", "its habitat goes on", NULL) \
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

// A member of Kind. The first member is no tunable, so 0 can mean none.
typedef uint16_t KeyId;
#define KEY(member) ((KeyId)offsetof(Kind, member))

typedef struct Reason {
    RuleId rule;
    float measured, threshold;
    KeyId key;    // 0 where no number decided
    KeyId margin; // a second key that was added to make the threshold, or 0
} Reason;

typedef struct Verdict {
    bool holds;
    Reason reason;
} Verdict;

// A rule that no number decides.
static inline Verdict verdict(RuleId rule, bool holds)
{
    return (Verdict){holds, {.rule = rule}};
}

// A threshold, and the keys that it was made from.
typedef struct Limit {
    float value;
    KeyId key, margin;
} Limit;

#define LIMIT(kind, member) ((Limit){(kind)->member, KEY(member), 0})
#define LIMIT_PLUS(kind, member, added)                                                            \
    ((Limit){(kind)->member + (kind)->added, KEY(member), KEY(added)})

static inline Verdict within(RuleId rule, float measured, Limit limit)
{
    return (Verdict){measured <= limit.value,
                     {rule, measured, limit.value, limit.key, limit.margin}};
}

static inline Verdict beyond(RuleId rule, float measured, Limit limit)
{
    return (Verdict){measured > limit.value,
                     {rule, measured, limit.value, limit.key, limit.margin}};
}

static inline Verdict reached(RuleId rule, float measured, Limit limit)
{
    return (Verdict){measured >= limit.value,
                     {rule, measured, limit.value, limit.key, limit.margin}};
}

// `main`, unless it holds and `condition` does not.
static inline Verdict provided(Verdict main, Verdict condition)
{
    return main.holds && !condition.holds ? condition : main;
}

// Null-terminated.
extern const char *const rule_names[];

// Adds the verdict in plain words, with its numbers. `subject` is such as "you are", or null if it
// is not known.
void verdict_print(Verdict verdict, const char *subject, Text *text);
