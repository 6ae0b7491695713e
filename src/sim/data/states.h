// The names of all states. Each machine uses some of them, and animation is keyed by them.
#pragma once

#define STATES(X)                                                                                  \
    X(NONE, "none")                                                                                \
    X(DEAD, "dead")                                                                                \
    X(AT_EASE, "at_ease")                                                                          \
    X(WAIT, "wait")                                                                                \
    X(EAT, "eat")                                                                                  \
    X(PEEK, "peek")                                                                                \
    X(WALK, "walk")                                                                                \
    X(FLEE, "flee")                                                                                \
    X(IDLE, "idle")                                                                                \
    X(CHASE, "chase")                                                                              \
    X(ATTACK, "attack")                                                                            \
    X(RETURN, "return")                                                                            \
    X(REST, "rest")                                                                                \
    X(PATROL, "patrol")                                                                            \
    X(BATTLE, "battle")                                                                            \
    X(GROUND, "ground")                                                                            \
    X(GROUND_IDLE, "ground.idle")                                                                  \
    X(GROUND_WALK, "ground.walk")                                                                  \
    X(GROUND_RUN, "ground.run")                                                                    \
    X(GROUND_CROUCH, "ground.crouch")                                                              \
    X(AIR, "air")                                                                                  \
    X(AIR_JUMP, "air.jump")                                                                        \
    X(AIR_FALL, "air.fall")                                                                        \
    X(SWIM, "swim")                                                                                \
    X(ATTACK_1, "attack.1")                                                                        \
    X(ATTACK_2, "attack.2")                                                                        \
    X(ATTACK_3, "attack.3")

#define AS_ENUM(NAME, text) STATE_##NAME,
typedef enum StateId { STATES(AS_ENUM) STATE_COUNT } StateId;
#undef AS_ENUM

// Null-terminated.
extern const char *const state_names[];
