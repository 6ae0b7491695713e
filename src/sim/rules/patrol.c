// Pacing up and down a line through Home.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/data/state_chart.h"
#include "sim/query/minds.h"
#include "sim/query/placement.h"
#include "sim/query/probes.h"
#include "sim/rules/thinking.h"

// Long enough to get going, so that one with no room either way does not spin.
#define LEAST_LEG_TIME 0.5f
#define NEW_LINE_ANGLE 50.0f
// Further than this from its line, it finds its way back before pacing on.
#define WIDEST_DRIFT 1.5f

// It has been turning round again and again, on a scrap of its habitat too small to pace.
static bool is_cornered(const Actor *actor)
{
    const float shortest_round = 2.5f; // metres, there and back
    const float walking = max_float(3 * LEAST_LEG_TIME,
                                    shortest_round / max_float(actor->kind->gait.walk_speed, 0.1f));
    const Decisions history = decisions_of(actor->world, actor->entity);
    return history.count == DECISIONS_KEPT &&
           seconds_in(history.items[0].tick - history.items[2].tick) <
               walking + 360 / max_float(actor->kind->gait.turn_speed, 1);
}

// Its last legs have all been short, and ended at something solid or at a drop.
static bool is_hemmed_in(const Actor *actor)
{
    const float short_leg = 2 * LEAST_LEG_TIME;
    const Decisions history = decisions_of(actor->world, actor->entity);
    for (int i = 0; i < history.count; i++)
        if (history.items[i].reason.rule != RULE_WALL_AHEAD &&
            history.items[i].reason.rule != RULE_NO_GROUND)
            return false;
    return history.count == DECISIONS_KEPT &&
           seconds_since(actor->world, history.items[DECISIONS_KEPT - 1].tick) <
               DECISIONS_KEPT * short_leg;
}

static Verdict probes_object(const Actor *actor)
{
    const Probes probes = probes_feel(actor);
    if (!probes.ground.hit)
        return verdict(RULE_NO_GROUND, true);
    const Terrain *terrain = actor->world->terrain;
    const bool leaves_habitat = actor->world->wild && !is_cornered(actor) &&
                                habitat_weight(terrain, actor->kind, actor_place(actor)) > 0 &&
                                habitat_weight(terrain, actor->kind, flat(probes.ground.to)) == 0;
    if (leaves_habitat)
        return verdict(RULE_HABITAT_ENDS, true);
    return verdict(RULE_WALL_AHEAD, probes.low.hit && probes.high.hit);
}

Verdict test_barred(Actor *actor)
{
    const bool turning = actor->intent->going == GOING_TO ||
                         fabsf(angle_between(actor->body->yaw, actor->intent->yaw)) > 1;
    if (actor->mind->side == 0 || turning || seconds_in_state(actor) < LEAST_LEG_TIME)
        return verdict(RULE_WALL_AHEAD, false);
    if (seconds_in(actor->route->stalled) >= LEAST_LEG_TIME && !actor->intent->insists)
        return verdict(RULE_WALL_AHEAD, true);
    return probes_object(actor);
}

void effect_turn_round(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor->mind->decides_at = actor->world->tick + ticks_in(actor->kind->pastimes.wait_time);
    actor->mind->side = (int8_t)-actor->mind->side;
    actor->route->stalled = 0;
    const Decision *last = &GET(actor->world, History, actor->entity)->latest;
    const bool just_turned =
        previous_traits(actor->world, actor->entity) & TRAIT_PACES &&
        last->reason.rule != RULE_DECIDED &&
        seconds_in_state(actor) <
            2 * LEAST_LEG_TIME + 180 / max_float(actor->kind->gait.turn_speed, 1);
    if ((just_turned && probes_object(actor).holds) || is_hemmed_in(actor) ||
        actor_struggles(actor)) {
        Home *home = GET(actor->world, Home, actor->entity);
        *home = (Home){actor->body->position, angle_wrap(home->yaw + NEW_LINE_ANGLE)};
    }
}

// From its position square on to its line.
static Vec2 way_to_line(const Actor *actor)
{
    const Vec2 across = vec2_right(probes_direction(actor));
    const Vec2 home = home_place(actor);
    return vec2_scale(across, vec2_dot(vec2_sub(home, actor_place(actor)), across));
}

// It stands if its side is 0, or the way is barred. It pushes out of a flock that has bedded down
// round it.
static void pace(Actor *actor, float yaw)
{
    think_within(actor, THINK_INTERVAL / 2);
    if (actor->mind->side == 0 || probes_object(actor).holds) {
        actor_stand(actor, yaw);
        return;
    }
    const Vec2 direction = vec2_add(probes_direction(actor), vec2_limit(way_to_line(actor), 0.3f));
    actor_go_along(actor, vec2_unit(direction), actor->kind->gait.walk_speed, angle_wrap(yaw));
    actor->intent->insists = actor->circumstances & IF_LIVING && is_hemmed_in(actor);
}

void begin_patrol(Actor *actor)
{
    if (actor->mind->side == 0)
        actor->mind->side = 1;
    actor_halt(actor);
    if (vec2_length(way_to_line(actor)) > WIDEST_DRIFT) {
        actor_go_to(actor, home_place(actor), actor->kind->gait.walk_speed);
        actor->intent->insists = true;
    }
}

// If it cannot get back to its line, it lays that through the spot where it has stopped.
bool do_patrol(Actor *actor)
{
    const float patience = 2;
    if (actor->intent->going == GOING_TO) {
        if (!actor_has_stopped(actor, patience))
            return true;
        GET(actor->world, Home, actor->entity)->position = actor->body->position;
    }
    pace(actor, yaw_of(probes_direction(actor)));
    return true;
}

bool do_sidle(Actor *actor)
{
    pace(actor, GET(actor->world, Home, actor->entity)->yaw);
    return true;
}

void effect_pick_side(Actor *actor, const Effect *effect)
{
    (void)effect;
    Mind *mind = actor->mind;
    const Pastimes *pastimes = &actor->kind->pastimes;
    mind->side = (int8_t)(random_below(&mind->random, 3) - 1);
    const float longest = pastimes->walk_time - seconds_in(THINK_INTERVAL / 2);
    mind->decides_at =
        actor->world->tick + ticks_in(random_between(&mind->random, pastimes->wait_time, longest));
}

Verdict test_decision_due(Actor *actor)
{
    return verdict(RULE_DECIDED, actor->world->tick >= actor->mind->decides_at);
}
