// Creatures that keep to the air or the water, and start at whatever comes near.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/query/placement.h"
#include "sim/query/relations.h"
#include "sim/rules/herd.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

#define MUCH_LARGER 1.6f // in height
#define WHEEL_RADIUS 6.0f
#define NEAREST_LANDING 16.0f
#define FURTHEST_LANDING 28.0f

// The share of its alarm_range within which that one would startle it.
static float startling_share(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    const Kind *kind = kind_of(world, other);
    const Intent *intent = GET(world, Intent, other);
    const bool moves = intent->going != GOING_NOWHERE && intent->speed > 0;
    if (kind->height < MUCH_LARGER * actor->kind->height || !is_alive(world, other) ||
        !may_fight(world, actor->entity, other).holds)
        return 0;
    if (!is_player(world, other))
        return moves && (kind_can(kind, TRAIT_FIGHTS) || intent->speed > kind->gait.walk_speed) ? 1
                                                                                                : 0;
    if (GET(world, Player, other)->notarget || is_tempted_by(world, actor->entity, other).holds)
        return 0;
    return (moves && GET(world, Machine, other)->state != STATE_GROUND_CROUCH ? 1 : 0.3f) *
           (1 - regard_for(world, actor->entity, other));
}

static bool startles(Actor *actor, Entity other, Verdict *found)
{
    const Limit range = LIMIT(actor->kind, senses.alarm_range);
    const float distance = distance_between(actor->world, actor->entity, other);
    if (distance > 2 * range.value || distance >= range.value * startling_share(actor, other))
        return false;
    pursuit_take_target(actor, other);
    *found = about(other, measured_against(RULE_DISTURBED, true, distance, range));
    return true;
}

Verdict test_disturbed(Actor *actor)
{
    const World *world = actor->world;
    const float range = actor->kind->senses.alarm_range;
    Verdict found = verdict(RULE_DISTURBED, false);
    int considered = 0;
    if (actor->mind->alarmed_at >= actor->machine->entered && has_target(actor))
        return about_target(actor, verdict(RULE_HERD_ALARM, true));
    PLAYERS_EACH (who, world)
        if (startles(actor, who, &found))
            return found;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, actor_place(actor), range);
        for (const Neighbour *other;
             considered++ < MOST_ALLIES_CONSIDERED && (other = faction_next(faction, &near));)
            if (other->kind != actor->body->kind &&
                vec2_distance(other->position, actor_place(actor)) < range &&
                startles(actor, ecs_in_slot(&world->ecs, other->slot), &found))
                return found;
    }
    return found;
}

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
    const Vec2 home = flat(GET(world, Home, actor->entity)->position);
    const Vec2 from =
        has_target(actor) ? flat(position_of(world, actor->mind->target)) : actor_place(actor);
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
    actor_stand(actor, actor->body->yaw);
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
    const Vec2 middle =
        has_target(actor) ? flat(position_of(world, actor->mind->target)) : aloft->landing;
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
    actor_stand(actor, actor->body->yaw);
    return true;
}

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
static float open_water(const Actor *actor, Vec2 direction, float most)
{
    const float step = 0.4f;
    int steps = 0;
    while ((float)steps * step < most &&
           is_off_the_bank(actor,
                           vec2_along(actor_place(actor), direction, (float)(steps + 2) * step),
                           direction))
        steps++;
    return grid_open_distance(&actor_map(actor)->grid, actor->kind->radius, actor_place(actor),
                              direction, (float)steps * step);
}

// The way that it wants, or else the nearest to that with water enough.
static void choose_stroke(Actor *actor)
{
    static const float veers[] = {0, 35, -35, 75, -75, 120, -120, 180};
    const World *world = actor->world;
    const Entity meal = has_target(actor) ? NOBODY : meal_of(world, actor->entity);
    const Vec2 place = actor_place(actor);
    Vec2 goal = vec2_along(
        place, yaw_direction(actor->body->yaw + random_between(&actor->mind->random, -60, 60)), 4);
    const Vec2 home = flat(GET(world, Home, actor->entity)->position);
    Vec2 shoal;
    if (has_target(actor))
        goal = vec2_along(
            place, vec2_unit(vec2_sub(place, flat(position_of(world, actor->mind->target)))), 6);
    else if (meal.id)
        goal = meal_place(world, meal);
    else if (actor_life(actor) && vec2_distance(home, place) > actor->kind->life.roam_range)
        goal = home;
    else if (herd_has_left_behind(actor, &shoal))
        goal = shoal;
    const float wanted = min_float(vec2_distance(goal, place), 6);
    actor_stand(actor, actor->body->yaw);
    actor->mind->planned_at = world->tick;
    for (int i = 0; i < COUNT_OF(veers); i++) {
        const Vec2 direction = yaw_direction(yaw_of(vec2_sub(goal, place)) + veers[i]);
        const float open = open_water(actor, direction, wanted);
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
    if (actor_has_stopped(actor, 0.5f) &&
        seconds_since(actor->world, actor->mind->planned_at) >= 0.5f)
        choose_stroke(actor);
    return true;
}
