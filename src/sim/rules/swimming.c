// Keeping to deep water, as a fish does.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/meals.h"
#include "sim/rules/herd.h"
#include "sim/rules/thinking.h"

static bool is_deep(const Actor *actor, Vec2 place)
{
    return terrain_flags(actor->world->terrain, cell_at(place)) & CELL_DEEP;
}

Verdict test_stranded(Actor *actor)
{
    return verdict(RULE_STRANDED, !is_deep(actor, actor_place(actor)));
}

// With room on both sides, as its shoal may jostle it.
static bool is_off_the_bank(const Actor *actor, Vec2 place, Vec2 heading)
{
    const Vec2 aside = vec2_scale(vec2_right(heading), 0.4f);
    return is_deep(actor, vec2_add(place, aside)) && is_deep(actor, vec2_sub(place, aside));
}

// How far it could swim straight that way, keeping a little off the bank.
static float open_water(const Actor *actor, Vec2 from, Vec2 direction, float most)
{
    const float step = 0.4f;
    int steps = 0;
    while (
        (float)steps * step < most &&
        is_off_the_bank(actor, vec2_along(from, direction, (float)(steps + 2) * step), direction))
        steps++;
    return grid_open_distance(&actor_map(actor)->grid, actor->kind->radius, from, direction,
                              (float)steps * step);
}

// The way that it wants, or else the nearest to that with water enough.
static void choose_stroke(Actor *actor)
{
    static const float veers[] = {0, 35, -35, 75, -75, 120, -120, 180};
    const World *world = actor->world;
    const Entity meal = has_target(actor) ? NOBODY : meal_of(world, actor->entity);
    const Vec2 place = starting_place(actor);
    Vec2 goal = vec2_along(
        place, yaw_direction(actor->body->yaw + random_between(&actor->mind->random, -60, 60)), 4);
    const Vec2 home = home_place(actor);
    Vec2 shoal;
    if (has_target(actor))
        goal = vec2_along(place, vec2_unit(vec2_sub(place, target_place(actor))), 6);
    else if (meal.id)
        goal = meal_place(world, meal);
    else if (actor_life(actor) && vec2_distance(home, place) > actor->kind->life.roam_range)
        goal = home;
    else if (herd_has_left_behind(actor, &shoal))
        goal = shoal;
    const float wanted = min_float(vec2_distance(goal, place), 6);
    actor_halt(actor);
    actor->mind->planned_at = world->tick;
    for (int i = 0; i < COUNT_OF(veers); i++) {
        const Vec2 direction = yaw_direction(yaw_of(vec2_sub(goal, place)) + veers[i]);
        const float open = open_water(actor, place, direction, wanted);
        if (open >= min_float(wanted * 0.7f, 1.5f)) {
            actor_go_to(actor, vec2_along(place, direction, min_float(open, wanted)),
                        has_target(actor) ? actor->kind->gait.run_speed
                                          : actor->kind->gait.walk_speed);
            return;
        }
    }
}

bool do_swim(Actor *actor)
{
    if (actor_has_stopped(actor, 0.5f) && seconds_since_planning(actor) >= 0.5f)
        choose_stroke(actor);
    return true;
}
