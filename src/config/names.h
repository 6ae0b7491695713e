// The names of states, params and brains, each kept as a number. The table only grows, and each
// config starts from that of the one before, so a number means the same through every reload.
#pragma once

#include "core/memory.h"
#include "core/name.h"

#include <stdint.h>

typedef int32_t NameId;

// Every table begins with `dead`, and the states of a player's two machines, which are in C.
#define FIXED_STATES(X)                                                                            \
    X(NONE, "none")                                                                                \
    X(DEAD, "dead")                                                                                \
    X(GROUND, "ground")                                                                            \
    X(GROUND_IDLE, "ground.idle")                                                                  \
    X(GROUND_WALK, "ground.walk")                                                                  \
    X(GROUND_RUN, "ground.run")                                                                    \
    X(GROUND_CROUCH, "ground.crouch")                                                              \
    X(AIR, "air")                                                                                  \
    X(AIR_JUMP, "air.jump")                                                                        \
    X(AIR_FALL, "air.fall")                                                                        \
    X(SWIM, "swim")                                                                                \
    X(SWING, "swing")                                                                              \
    X(ATTACK_1, "attack.1")                                                                        \
    X(ATTACK_2, "attack.2")                                                                        \
    X(ATTACK_3, "attack.3")                                                                        \
    X(HEAVY, "attack.heavy")                                                                       \
    X(BLOCK, "block")                                                                              \
    X(DODGE, "dodge")

#define AS_ENUM(NAME, text) STATE_##NAME,
enum { FIXED_STATES(AS_ENUM) FIXED_STATE_COUNT };
#undef AS_ENUM

typedef NameId StateId;

enum { MAX_NAMES = 1 << 14, NO_NAME = -1 };

typedef struct StoredName {
    char text[NAME_SIZE];
} StoredName;

typedef ARRAY(StoredName) Names;

// A copy or, of null, a new table.
Names names_clone(const Names *names);

// The name's number, which it is given if it had none. NO_NAME if it or the table is too long.
NameId names_add(Names *names, const char *name);
