#include "sim/rules/patrol.h"

#include "sim/change/intent.h"
#include "sim/data/chart.h"
#include "sim/query/placement.h"
#include "sim/query/probes.h"
#include "sim/rules/thinking.h"

// Long enough to get going, so that one with no room either way does not spin.
#define LEAST_LEG_TIME 0.5f
#define NEW_LINE_ANGLE 50.0f

// It has been turning round again and again, on a scrap of its habitat too small to pace.
static bool is_cornered(const Actor *actor)
{
    const History *history = GET(actor->world, History, actor->entity);
    return history->count == DECISIONS_KEPT &&
           seconds_in(history->decisions[0].tick - history->decisions[2].tick) <
               3 * LEAST_LEG_TIME + 360 / max_float(actor->kind->turn_speed, 1);
}

static Verdict probes_object(const Actor *actor)
{
    const Probes probes = probes_feel(actor->world, actor->entity);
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

Verdict patrol_is_barred(const Actor *actor)
{
    const bool turning = actor->intent->going == GOING_TO ||
                         fabsf(angle_between(actor->body->yaw, actor->intent->yaw)) > 1;
    if (actor->mind->side == 0 || turning || seconds_in_state(actor) < LEAST_LEG_TIME)
        return verdict(RULE_WALL_AHEAD, false);
    if (seconds_in(actor->route->stalled) >= LEAST_LEG_TIME)
        return verdict(RULE_WALL_AHEAD, true);
    return probes_object(actor);
}

// Its last legs have all been short, and ended at something solid or at a drop.
static bool is_hemmed_in(const Actor *actor)
{
    const float short_leg = 2 * LEAST_LEG_TIME;
    const History *history = GET(actor->world, History, actor->entity);
    for (int i = 0; i < history->count; i++)
        if (history->decisions[i].reason.rule != RULE_WALL_AHEAD &&
            history->decisions[i].reason.rule != RULE_NO_GROUND)
            return false;
    return history->count == DECISIONS_KEPT &&
           seconds_since(actor->world, history->decisions[DECISIONS_KEPT - 1].tick) <
               DECISIONS_KEPT * short_leg;
}

StateId patrol_turn_round(Actor *actor)
{
    actor->mind->side = (int8_t)-actor->mind->side;
    actor->route->stalled = 0;
    const Decision *last = GET(actor->world, History, actor->entity)->decisions;
    const bool just_turned =
        last->from == STATE_PATROL && last->reason.rule != RULE_DECIDED &&
        seconds_in_state(actor) < 2 * LEAST_LEG_TIME + 180 / max_float(actor->kind->turn_speed, 1);
    if ((just_turned && probes_object(actor).holds) || is_hemmed_in(actor)) {
        Home *home = GET(actor->world, Home, actor->entity);
        *home = (Home){actor->body->position, angle_wrap(home->yaw + NEW_LINE_ANGLE)};
    }
    return STATE_PATROL;
}

// From its position square on to its line.
static Vec2 way_to_line(const Actor *actor)
{
    const Vec2 across = vec2_right(probes_direction(actor->world, actor->entity));
    const Vec2 home = flat(GET(actor->world, Home, actor->entity)->position);
    return vec2_scale(across, vec2_dot(vec2_sub(home, actor_place(actor)), across));
}

float patrol_drift(const Actor *actor)
{
    return vec2_length(way_to_line(actor));
}

void patrol_pace(Actor *actor, float yaw)
{
    think_within(actor, THINK_INTERVAL / 2);
    if (actor->mind->side == 0 || probes_object(actor).holds) {
        actor_stand(actor, yaw);
        return;
    }
    const Vec2 direction = vec2_add(probes_direction(actor->world, actor->entity),
                                    vec2_limit(way_to_line(actor), 0.3f));
    actor_go_along(actor, vec2_unit(direction), actor->kind->walk_speed, angle_wrap(yaw));
}

void patrol_settle_here(Actor *actor)
{
    GET(actor->world, Home, actor->entity)->position = actor->body->position;
}
