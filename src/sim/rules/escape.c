#include "sim/rules/escape.h"

#include "nav/refuge.h"
#include "sim/change/intent.h"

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

Vec2 escape_find_refuge(Actor *actor, Vec2 threat, float distance)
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

// It swerves only where there is room to: among obstacles it keeps to its route.
bool escape_swerve(Actor *actor, Vec2 threat)
{
    const Kind *kind = actor->kind;
    const float away = yaw_away_from(actor, threat);
    const int8_t side = actor->mind->side > 0 ? -1 : 1;
    Vec2 end;
    if (kind->flight.zigzag == 0 || !can_run(actor, away, SHORTEST_RUN, &end) ||
        !can_run(actor, away + kind->flight.zigzag * (float)side,
                 kind->gait.run_speed * SWERVE_TIME * 1.5f, &end))
        return false;
    actor->mind->side = side;
    actor_go_to(actor, end, kind->gait.run_speed);
    return true;
}
