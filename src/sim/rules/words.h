// The functions behind the words of a brain file. config/brain/words.h lists the words and says
// what each means; the files of this folder define them, by subject.
#pragma once

#include "sim/data/actor.h"

// A measure, which a line compares with a value.
typedef struct Reading {
    float value;
    float full;     // what 100% of it would be
    RuleId rule;    // that explains it
    uint32_t about; // an id, or 0
} Reading;

// What a distance reads when there is nobody to measure it to.
#define DISTANCE_TO_NOBODY 1e10f

// Neither a measure nor a test changes anything, but for a test that gives the creature its target.
#define DECLARE_MEASURE(NAME, name, ...) Reading measure_##name(const Actor *actor);
#define DECLARE_TEST(NAME, name, ...) Verdict test_##name(Actor *actor);
MEASURES(DECLARE_MEASURE)
TESTS(DECLARE_TEST)

// An action runs at every thought. One that moves the body is false if it has nothing to do.
#define DECLARE_ACTION(NAME, name, ...) bool do_##name(Actor *actor);
BRAIN_ACTIONS(DECLARE_ACTION)

// Some also have something to do when their state is entered, or left.
void begin_chase(Actor *actor);
void end_chase(Actor *actor);
void begin_flee(Actor *actor);
void begin_go_home(Actor *actor);
void begin_go_to_water(Actor *actor);
void begin_keep_to_water(Actor *actor);
void begin_look_around(Actor *actor);
void begin_patrol(Actor *actor);
void begin_wander(Actor *actor);
void begin_standing(Actor *actor);
void begin_afresh(Actor *actor);
void begin_charge(Actor *actor);
void begin_brace(Actor *actor);
void begin_fly(Actor *actor);
void begin_go_to_den(Actor *actor);
void begin_go_to_drink(Actor *actor);
void begin_go_to_food(Actor *actor);
void begin_move_on(Actor *actor);
void begin_take_cover(Actor *actor);
void end_gather(Actor *actor);
void end_meal(Actor *actor);
void end_swinging(Actor *actor);

// And some can say, for `why`, whether they have anything to do.
Verdict busy_chase(Actor *actor);
Verdict busy_follow(Actor *actor);
Verdict busy_deliver(Actor *actor);
Verdict busy_heel(Actor *actor);
Verdict busy_tend(Actor *actor);
Verdict busy_with_target(Actor *actor);

// The first tick, from that one on, at which `mutter` has a call to make.
Tick next_mutter(const Actor *actor, Tick from);

#define DECLARE_EFFECT(NAME, name, ...) void effect_##name(Actor *actor, const Effect *effect);
EFFECTS(DECLARE_EFFECT)
