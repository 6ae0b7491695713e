#include "sim/rules/company.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/relations.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"
#include "sim/rules/words.h"

#define REPLAN_TIME 0.4f
#define SAME_PLACE 0.3f
#define SEARCH_RANGE 3.0f // in multiples of herd_range

bool company_give_room(Actor *actor, Entity other)
{
    const float enough = actor->intent->going == GOING_ALONG ? 1.2f : 0.6f;
    if (gap_to(actor, other) >= enough || actor->route->stalled >= 2 * TICK_RATE)
        return false;
    const Vec2 place = actor_place(actor);
    const Vec2 toward = vec2_sub(flat(position_of(actor->world, other)), place);
    const float yaw = vec2_is_zero(toward) ? actor->body->yaw : yaw_of(toward);
    const Vec2 away = yaw_direction(yaw + 180);
    if (!grid_line_is_open(&actor_map(actor)->grid, actor->kind->radius, place,
                           vec2_along(place, away, 0.5f)))
        return false;
    actor_go_along(actor, away, actor->kind->gait.walk_speed, yaw);
    actor->intent->insists = true;
    return true;
}

bool company_keep_near(Actor *actor, Entity other, Spacing spacing)
{
    const Gait *gait = &actor->kind->gait;
    const Vec2 place = flat(position_of(actor->world, other));
    const float gap = gap_to(actor, other);
    const bool is_walking = actor->intent->going == GOING_TO;
    const bool is_running = is_walking && actor->intent->speed > gait->walk_speed;
    if (gap <= (is_walking ? spacing.content : spacing.restless)) {
        actor_face(actor, place);
        return true;
    }
    const float speed = gap > (is_running ? spacing.restless : spacing.hurried) ? gait->run_speed
                                                                                : gait->walk_speed;
    // A fresh route to the same place may begin with a step back, and so again and again.
    const bool is_stale =
        actor->route->arrived || vec2_distance(place, actor->intent->aim) > SAME_PLACE;
    if (!is_walking || (is_stale && seconds_since_planning(actor) >= REPLAN_TIME))
        actor_go_to(actor, place, speed);
    actor->intent->speed = speed;
    return false;
}

static Entity find_leader(const Actor *actor)
{
    Entity leader = mother_of(actor->world, actor->entity);
    if (!leader.id)
        leader = creature_owner(actor->world, actor->entity);
    if (is_alive(actor->world, leader))
        return leader;
    Allies allies = allies_within(actor->world, actor->entity,
                                  actor->kind->relations.herd_range * SEARCH_RANGE);
    leader = has_target(actor) ? actor->mind->target : NOBODY;
    float least = INFINITY;
    Vec2 place;
    for (Entity ally; (ally = allies_next(&allies, &place)).id;) {
        // Two of a kind would be content with each other, and let the one that they came for go.
        const bool is_alike = GET(actor->world, Body, ally)->kind == actor->body->kind;
        const float remoteness =
            vec2_distance(place, actor_place(actor)) + (is_alike ? allies.range : 0);
        if (remoteness < least) {
            least = remoteness;
            leader = ally;
        }
    }
    return leader;
}

bool do_follow(Actor *actor)
{
    const Entity leader = find_leader(actor);
    if (leader.id)
        company_keep_near(actor, leader,
                          (Spacing){.content = 1.5f, .restless = 2.5f, .hurried = 5});
    return leader.id != 0;
}

// The one with the least share of its health, with a leaning to the nearest, so that it does not
// shuttle between two.
static Entity find_patient(const Actor *actor)
{
    const World *world = actor->world;
    Allies allies = allies_within(world, actor->entity, actor->kind->relations.herd_range);
    Entity patient = NOBODY;
    float least = INFINITY;
    Vec2 place;
    for (Entity ally; (ally = allies_next(&allies, &place)).id;) {
        const float share = hit_points(world, ally) / kind_of(world, ally)->hp;
        const float ease = share + vec2_distance(place, actor_place(actor)) / allies.range;
        if (share < 1 && is_alive(world, ally) && ease < least) {
            least = ease;
            patient = ally;
        }
    }
    return patient;
}

static Verdict found_ally(const Actor *actor, RuleId rule, Entity ally)
{
    return ally.id || helps_anyone(actor->kind)
               ? about(ally, verdict(rule, ally.id != 0))
               : decided_by(RULE_FRIENDLESS, false, KEY(relations.helps));
}

Verdict busy_follow(Actor *actor)
{
    return found_ally(actor, RULE_HELPS, find_leader(actor));
}

Verdict busy_tend(Actor *actor)
{
    return found_ally(actor, RULE_WOUNDED, find_patient(actor));
}

// It only lends the patient to the rest of the line as a target. brains/exits.c settles that.
Verdict test_notices_wounded(Actor *actor)
{
    const Entity patient = find_patient(actor);
    if (patient.id) {
        if (!actor->patient.id)
            actor->former_target = actor->mind->target;
        actor->mind->target = actor->patient = patient;
    }
    return found_ally(actor, RULE_WOUNDED, patient);
}

bool do_tend(Actor *actor)
{
    const Entity patient = find_patient(actor);
    if (!patient.id)
        return false;
    const Spacing spacing = {.content = 1, .restless = 2, .hurried = 2};
    company_keep_near(actor, patient, spacing);
    if (gap_to(actor, patient) <= spacing.restless && has_clear_blow(actor, patient))
        mend(actor, patient, THINK_INTERVAL);
    return true;
}

bool do_nourish(Actor *actor)
{
    const Entity patient = find_patient(actor);
    if (patient.id)
        mend(actor, patient, THINK_INTERVAL);
    return patient.id != 0;
}
