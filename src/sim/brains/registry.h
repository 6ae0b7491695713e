// Binds the words of a brain file to the functions of sim/rules, by id.
#pragma once

#include "sim/rules/words.h"

// All but the first may be null.
typedef struct ActionHooks {
    bool (*run)(Actor *actor);
    void (*begin)(Actor *actor), (*end)(Actor *actor);
    Verdict (*is_busy)(Actor *actor);
} ActionHooks;

extern Reading (*const registered_measures[MEASURE_COUNT])(const Actor *actor);
extern Verdict (*const registered_tests[TEST_COUNT])(Actor *actor);
extern const ActionHooks registered_actions[DO_COUNT];
extern void (*const registered_effects[EFFECT_COUNT])(Actor *actor, const Effect *effect);
