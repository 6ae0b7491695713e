#include "sim/brains/registry.h"

#define BIND_MEASURE(NAME, name, ...) measure_##name,
#define BIND_TEST(NAME, name, ...) test_##name,
#define BIND_ACTION(NAME, name, ...) [DO_##NAME].run = do_##name,
#define BIND_EFFECT(NAME, name, ...) effect_##name,

// clang-format off
Reading (*const registered_measures[MEASURE_COUNT])(const Actor *actor) = {MEASURES(BIND_MEASURE)};
Verdict (*const registered_tests[TEST_COUNT])(Actor *actor) = {TESTS(BIND_TEST)};
void (*const registered_effects[EFFECT_COUNT])(Actor *actor, const Effect *effect) = {EFFECTS(BIND_EFFECT)};

const ActionHooks registered_actions[DO_COUNT] = {
    BRAIN_ACTIONS(BIND_ACTION)

    [DO_BEG].begin = begin_afresh,
    [DO_BRACE].begin = begin_brace,
    [DO_CHARGE].begin = begin_charge,
    [DO_CHASE].begin = begin_chase,
    [DO_CIRCLE].begin = begin_afresh,
    [DO_DEFEND].begin = begin_afresh,
    [DO_DELIVER].begin = begin_afresh,
    [DO_DIGEST].begin = begin_standing,
    [DO_FLEE].begin = begin_flee,
    [DO_FLY].begin = begin_fly,
    [DO_GATHER].begin = begin_afresh,
    [DO_GO_HOME].begin = begin_go_home,
    [DO_GO_TO_DEN].begin = begin_go_to_den,
    [DO_GO_TO_DRINK].begin = begin_go_to_drink,
    [DO_GO_TO_FOOD].begin = begin_go_to_food,
    [DO_GO_TO_WATER].begin = begin_go_to_water,
    [DO_HEEL].begin = begin_afresh,
    [DO_HOLD_POST].begin = begin_afresh,
    [DO_KEEP_TO_WATER].begin = begin_keep_to_water,
    [DO_LOOK_AROUND].begin = begin_look_around,
    [DO_MOVE_ON].begin = begin_move_on,
    [DO_PATROL].begin = begin_patrol,
    [DO_SLEEP].begin = begin_standing,
    [DO_STALK].begin = begin_chase,
    [DO_STAND].begin = begin_standing,
    [DO_SWIM].begin = begin_afresh,
    [DO_TAKE_COVER].begin = begin_take_cover,
    [DO_WANDER].begin = begin_wander,

    [DO_CHASE].end = end_chase,
    [DO_DEFEND].end = end_swinging,
    [DO_GATHER].end = end_gather,
    [DO_GO_TO_FOOD].end = end_meal,
    [DO_STALK].end = end_chase,

    [DO_ATTACK].is_busy = test_in_reach,
    [DO_CHASE].is_busy = busy_chase,
    [DO_DELIVER].is_busy = busy_deliver,
    [DO_FOLLOW].is_busy = busy_follow,
    [DO_GATHER].is_busy = test_sees_work,
    [DO_HEEL].is_busy = busy_heel,
    [DO_NOURISH].is_busy = busy_tend,
    [DO_POUNCE].is_busy = test_in_reach,
    [DO_SHOOT].is_busy = test_in_shot,
    [DO_STALK].is_busy = busy_chase,
    [DO_TEND].is_busy = busy_tend,
    [DO_WATCH].is_busy = busy_with_target,
};
// clang-format on
