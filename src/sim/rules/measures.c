// What a brain can compare with a number, and the tests that need no more than a glance.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/relations.h"
#include "sim/rules/thinking.h"

Reading measure_hp(const Actor *actor)
{
    return (Reading){
        .value = hit_points(actor->world, actor->entity), .full = actor->kind->hp, .rule = RULE_HP};
}

Reading measure_time(const Actor *actor)
{
    return (Reading){.value = seconds_in_state(actor), .rule = RULE_TIME};
}

Reading measure_target_distance(const Actor *actor)
{
    const Entity target = actor->mind->target;
    return has_target(actor)
               ? (Reading){.value = distance_between(actor->world, actor->entity, target),
                           .rule = RULE_TARGET_DISTANCE,
                           .about = target.id}
               : (Reading){.value = DISTANCE_TO_NOBODY, .rule = RULE_NO_TARGET};
}

Reading measure_ground_distance(const Actor *actor)
{
    Reading reading = measure_target_distance(actor);
    if (has_target(actor))
        reading.value = vec2_distance(actor_place(actor), target_place(actor));
    return reading;
}

Reading measure_target_hp(const Actor *actor)
{
    const Entity target = actor->mind->target;
    return has_target(actor) ? (Reading){.value = hit_points(actor->world, target),
                                         .full = kind_of(actor->world, target)->hp,
                                         .rule = RULE_TARGET_HP,
                                         .about = target.id}
                             : (Reading){.full = 1, .rule = RULE_NO_TARGET};
}

Reading measure_home_distance(const Actor *actor)
{
    return (Reading){.value = glms_vec3_distance(actor->body->position,
                                                 GET(actor->world, Home, actor->entity)->position),
                     .rule = RULE_HOME_DISTANCE};
}

Reading measure_allies(const Actor *actor)
{
    Allies allies = allies_within(actor->world, actor->entity, actor->kind->relations.herd_range);
    Reading reading = {.rule = RULE_ALLIES};
    while (allies_next(&allies, &(Vec2){0}).id)
        reading.value++;
    return reading;
}

Reading measure_hour(const Actor *actor)
{
    return (Reading){.value = (float)actor->world->time.clock / HOUR, .rule = RULE_HOUR};
}

Reading measure_phase(const Actor *actor)
{
    return (Reading){.value = actor->mind->phase, .rule = RULE_PHASE};
}

// It follows from who entered the state and when, so asking again gives the same.
Reading measure_luck(const Actor *actor)
{
    Random random = random_stream(hash_mix(actor->world->seed, actor->entity.id),
                                  (uint32_t)actor->machine->entered);
    return (Reading){.value = random_between(&random, 0, 100), .full = 100, .rule = RULE_LUCK};
}

Verdict test_night(Actor *actor)
{
    return verdict(RULE_NIGHT, is_night(actor->world->time));
}

Verdict test_day(Actor *actor)
{
    return verdict(RULE_DAY, !is_night(actor->world->time));
}

Verdict test_stopped(Actor *actor)
{
    const float patience = 2;
    return verdict(RULE_STOPPED, actor_has_stopped(actor, patience));
}
