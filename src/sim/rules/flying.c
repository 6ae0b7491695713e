// Taking off, wheeling and choosing where to land. systems/wings.c moves those that are aloft.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/meals.h"
#include "sim/rules/thinking.h"

#define WHEEL_RADIUS 6.0f
#define NEAREST_LANDING 16.0f
#define FURTHEST_LANDING 28.0f

Verdict test_landed(Actor *actor)
{
    return verdict(RULE_LANDED, !HAS(actor->world, Aloft, actor->entity));
}

// In two statements, as compilers differ over the order of a call's arguments.
static Vec2 random_offset(Random *random, float least, float most)
{
    const Vec2 direction = yaw_direction(random_between(random, 0, 360));
    return vec2_scale(direction, random_between(random, least, most));
}

// A flock that rises from one thing draws the same way out, so it comes down together.
static Vec2 choose_landing(Actor *actor)
{
    enum { TRIES = 12, SPELL = 20 * TICK_RATE };
    const World *world = actor->world;
    const Entity meal = has_target(actor) ? NOBODY : meal_of(world, actor->entity);
    const Vec2 home = home_place(actor);
    const Vec2 from = has_target(actor) ? target_place(actor) : actor_place(actor);
    const bool is_far_from_home =
        actor_life(actor) && vec2_distance(home, from) > actor->kind->life.roam_range;
    Random flock =
        random_stream(world->seed + actor->mind->target.id, (uint32_t)(world->tick / SPELL));
    for (int i = 0; i < TRIES; i++) {
        const Vec2 away = random_offset(&flock, NEAREST_LANDING, FURTHEST_LANDING);
        const Vec2 middle = meal.id                             ? meal_place(world, meal)
                            : is_far_from_home && i < TRIES / 2 ? home
                                                                : vec2_add(from, away);
        const Vec2 spot =
            vec2_add(middle, random_offset(&actor->mind->random, 0.7f, meal.id ? 1.2f : 3));
        if (collide_fits(world->terrain, creature_footprint(actor->kind->radius + 0.3f, false),
                         spot) &&
            terrain_height(world->terrain, spot) > world->terrain->water_level &&
            !(terrain_flags(world->terrain, cell_at(spot)) & CELL_BUILT))
            return spot;
    }
    return HAS(world, Aloft, actor->entity) ? GET(world, Aloft, actor->entity)->landing
                                            : actor_place(actor);
}

void begin_fly(Actor *actor)
{
    actor_halt(actor);
    actor_defer(actor, (Deferred){.type = DEFER_TAKE_OFF, .landing = choose_landing(actor)});
}

// It wheels by always making for a point a little further round.
bool do_fly(Actor *actor)
{
    const World *world = actor->world;
    const float lead = actor->entity.id % 3 ? 50 : -50;
    Aloft *aloft = FIND(actor->world, Aloft, actor->entity);
    if (!aloft)
        return false;
    const Entity meal = meal_of(world, actor->entity);
    const Vec2 middle = has_target(actor) ? target_place(actor) : aloft->landing;
    const bool is_on_its_way =
        !has_target(actor) && vec2_distance(middle, actor_place(actor)) > 2 * WHEEL_RADIUS;
    if (is_on_its_way && meal.id)
        actor->mind->decides_at = world->tick;
    const Tick since = max_int(actor->mind->decides_at, actor->machine->entered);
    const bool wheels = (has_target(actor) || meal.id) &&
                        seconds_since(world, since) < actor->kind->flight.run_time;
    if (meal.id)
        actor_life(actor)->drawn_at = world->tick;
    aloft->aim =
        wheels
            ? vec2_along(middle, yaw_direction(yaw_of(vec2_sub(actor_place(actor), middle)) + lead),
                         WHEEL_RADIUS + (float)(actor->entity.id % 4))
            : aloft->landing;
    actor_halt(actor);
    return true;
}
