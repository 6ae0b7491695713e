#include "sim/rules/flight.h"

#include "nav/refuge.h"
#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/senses.h"
#include "sim/rules/herd.h"

#define SHORTEST_RUN 8.0f
#define LONGEST_RUN 30.0f
#define SWERVE_TIME 0.4f
#define RETHINK_TIME 1.0f

Percept flight_perceive(const Actor *animal)
{
    return senses_scan(animal,
                       senses_choose_player(animal, senses_examine_in_range, notices_threat),
                       &animal->world->hunters, senses_range(animal->world, animal->kind));
}

Verdict notices_threat(const Actor *animal)
{
    return animal->percept.noticed;
}

Verdict herd_took_fright(const Actor *animal)
{
    return verdict(RULE_HERD_ALARM, animal->mind->alarmed_at >= animal->machine->entered);
}

// In flight it knows where the threat is without looking, so it does not stop only to take fright
// again on turning round.
static Verdict is_safe(const Actor *animal)
{
    if (animal->percept.noticed.holds)
        return beyond(RULE_SAFE, animal->percept.distance,
                      senses_range(animal->world, animal->kind));
    if (!is_alive(animal->world, animal->mind->target) || animal->kind->alarm_range == 0)
        return verdict(RULE_SAFE, true);
    return beyond(RULE_SAFE, distance_between(animal->world, animal->entity, animal->mind->target),
                  senses_range(animal->world, animal->kind));
}

Verdict has_calmed_down(const Actor *animal)
{
    const Verdict rested =
        reached(RULE_TIME_UP, seconds_in_state(animal), LIMIT(animal->kind, run_time));
    return rested.holds ? provided(rested, is_safe(animal)) : rested;
}

StateId flee_again(Actor *animal)
{
    (void)animal;
    return STATE_FLEE;
}

static float yaw_away_from(const Actor *actor, Vec2 threat)
{
    const Vec2 away = vec2_sub(actor_place(actor), threat);
    return vec2_is_zero(away) ? actor->body->yaw : yaw_of(away);
}

static bool can_run(const Actor *actor, float yaw, float distance, Vec2 *end)
{
    *end = vec2_along(actor_place(actor), yaw_direction(yaw), distance);
    return grid_line_is_open(&actor_map(actor)->grid, actor->kind->radius, actor_place(actor),
                             *end);
}

Vec2 flight_refuge(Actor *actor, Vec2 threat, float distance)
{
    static const float veers[] = {0, 15, -15, 32, -32, 55, -55, 80, -80};
    const float away = yaw_away_from(actor, threat) + random_between(&actor->mind->random, -8, 8);
    Vec2 end;
    for (int i = 0; i < COUNT_OF(veers); i++)
        if (can_run(actor, away + veers[i], distance, &end))
            return end;
    Cell start;
    if (!nav_start(actor->world->nav, actor_map(actor), actor_place(actor), &start))
        return end;
    return refuge_find(&actor_map(actor)->grid, start, threat, distance);
}

static void heed_threat(Actor *animal)
{
    if (!animal->percept.noticed.holds)
        return;
    animal->mind->target = animal->percept.who;
    animal->mind->last_known = position_of(animal->world, animal->percept.who);
}

void flee_enter(Actor *animal)
{
    const RuleId why = GET(animal->world, History, animal->entity)->decisions[0].reason.rule;
    if (why != RULE_STRUCK)
        heed_threat(animal);
    if (why != RULE_HERD_ALARM && animal->kind->alarm_range > 0)
        herd_warn(animal);
    actor_stand(animal, animal->body->yaw);
    animal->mind->planned_at = NEVER;
}

// It swerves only where there is room to: among obstacles it keeps to its route.
static bool swerve(Actor *animal, Vec2 threat)
{
    const Kind *kind = animal->kind;
    const float away = yaw_away_from(animal, threat);
    const int8_t side = animal->mind->side > 0 ? -1 : 1;
    Vec2 end;
    if (kind->zigzag == 0 || !can_run(animal, away, SHORTEST_RUN, &end) ||
        !can_run(animal, away + kind->zigzag * (float)side, kind->run_speed * SWERVE_TIME * 1.5f,
                 &end))
        return false;
    animal->mind->side = side;
    actor_go_to(animal, end, kind->run_speed);
    return true;
}

// A route round something is kept to its end. Thinking again halfway would lead back into a pocket.
static bool needs_new_refuge(const Actor *animal)
{
    const float since = seconds_since(animal->world, animal->mind->planned_at);
    const Route *route = animal->route;
    if (actor_has_stopped(animal, RETHINK_TIME))
        return since >= SWERVE_TIME;
    if (route->next < route->count)
        return false;
    return animal->kind->zigzag > 0 ? since >= SWERVE_TIME
                                    : animal->percept.noticed.holds && since >= RETHINK_TIME;
}

void flee_update(Actor *animal)
{
    const Kind *kind = animal->kind;
    heed_threat(animal);
    animal->intent->speed = kind->run_speed;
    const Vec2 threat = flat(animal->mind->last_known);
    if (!needs_new_refuge(animal) || swerve(animal, threat))
        return;
    const float distance = clamp(kind->run_speed * kind->run_time, SHORTEST_RUN, LONGEST_RUN);
    actor_go_to(animal, flight_refuge(animal, threat, distance), kind->run_speed);
}
