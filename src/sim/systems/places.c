#include "sim/systems/systems.h"

#include "sim/change/dormancy.h"
#include "sim/change/intent.h"
#include "sim/change/places.h"
#include "sim/change/publish.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/place_steps.h"
#include "sim/query/players.h"

#define ATTENDED_MARGIN 30.0f // beyond its radius; a player further off has walked out on it
#define SIGNAL_RANGE 90.0f
#define SIGNAL_HEIGHT 24.0f
#define WAKING_RANGE 2.6f
#define LULL_TIME 3.0f
#define LONGEST_BEAT 8.0f // from its post

// In ticks. Each place has its turn, so that the many far ones cost next to nothing.
enum { TURN_INTERVAL = 6, SIGHTING_INTERVAL = 10 * TURN_INTERVAL };
_Static_assert(NOTE_TICKS % TURN_INTERVAL == 0, "each note has to begin on a turn");

static bool sees_signal(const World *world, Entity who, const PlaceState *place)
{
    const vec3s top =
        at_height(place->centre, terrain_height(world->terrain, place->centre) + SIGNAL_HEIGHT);
    const Vec2 towards = vec2_sub(place->centre, flat(position_of(world, who)));
    return vec2_length(towards) < SIGNAL_RANGE &&
           fabsf(angle_between(GET(world, Body, who)->yaw, yaw_of(towards))) < 45 &&
           ray_cast_at_ground(world->terrain, eye_of(world, who), top).surface == SURFACE_NONE;
}

static void wake_sleepers(World *world, const PlaceState *place, Entity who)
{
    for (int i = 0; i < MOST_PLACE_PARTS; i++) {
        const Entity part = place->parts[i];
        if (HAS(world, Feature, part) && GET(world, Feature, part)->hides != NO_SECTION &&
            HAS(world, Health, part) && is_alive(world, part) &&
            (GET(world, Health, part)->struck_at != NEVER ||
             distance_between(world, who, part) < WAKING_RANGE))
            feature_wake(world, part, who);
    }
}

// One that paces takes a new line wherever it is held up, and so would end up anywhere.
static void recall_guards(World *world, const PlaceState *place)
{
    const PlaceParts guards = place_parts(world, place, FEATURE_GUARD);
    for (const Entity *guard = guards.items; guard < guards.items + guards.count; guard++) {
        const Feature *feature = GET(world, Feature, *guard);
        if (!HAS(world, Mind, *guard) || !(traits_of(world, *guard) & TRAIT_PACES) ||
            vec2_distance(flat(position_of(world, *guard)), feature->post) < LONGEST_BEAT)
            continue;
        Actor actor = actor_of(world, *guard);
        *GET(world, Home, *guard) =
            (Home){at_height(feature->post, terrain_height(world->terrain, feature->post)),
                   feature->post_yaw};
        if (actor.intent->going != GOING_TO)
            actor_go_to(&actor, feature->post, actor.kind->gait.walk_speed);
        dormancy_rouse(world, *guard);
    }
}

static void count_shots(World *world, const PlaceState *place)
{
    const PlaceParts targets = place_parts(world, place, FEATURE_GOAL);
    for (int i = 0; i < targets.count; i++)
        if (!feature_is_used(world, targets.items[i]) &&
            GET(world, Health, targets.items[i])->struck_at > world->tick - TURN_INTERVAL)
            feature_light(world, targets.items[i]);
}

static void show_sequence(World *world, PlaceState *place)
{
    if (place->since == NEVER)
        place->since = world->tick;
    const Entity stone = sequence_shown(world, place);
    if (stone.id && (world->tick - place->since) % NOTE_TICKS < TURN_INTERVAL)
        world_sound(world, stone, kind_of(world, stone)->attraction.use_sound);
}

// The lull is counted from when the last of a wave was still standing.
static void run_ambush(World *world, PlaceState *place, int rounds, Entity who)
{
    if (place_goals_left(world, place) > 0)
        place->since = world->tick;
    else if (place->round >= rounds)
        place_solve(world, place);
    else if (seconds_since(world, place->since) >= LULL_TIME)
        place_send_wave(world, place, who);
}

static void run_task(World *world, PlaceState *place, const PlaceSettings *settings, Entity who)
{
    if (settings->task == TASK_SHOOT)
        count_shots(world, place);
    if (settings->task == TASK_SEQUENCE && place_part(world, place, FEATURE_GOAL).id) {
        show_sequence(world, place);
    } else if (settings->task == TASK_SURVIVE) {
        if (place->since != NEVER)
            run_ambush(world, place, settings->rounds, who);
    } else if (place_is_race(settings) && place_goals_left(world, place) == 0) {
        place_pass_round(world, place);
    } else if (settings->task == TASK_REACH || place_goals_left(world, place) == 0) {
        place_solve(world, place);
    } else if (place_time_left(world, place) == 0) {
        place_fail(world, place);
    }
}

static void tend(World *world, PlaceState *place, const PlaceSettings *settings, bool looks_out)
{
    const Entity who = nearest_living_player(world, place->centre);
    const float outside =
        who.id ? vec2_distance(flat(position_of(world, who)), place->centre) - settings->radius
               : INFINITY;
    if (outside < PLACE_MARGIN)
        place_discover(world, place);
    else if (looks_out && who.id && place->knowledge == PLACE_UNKNOWN &&
             settings->signal != SIGNAL_NONE && sees_signal(world, who, place))
        place->knowledge = PLACE_SEEN;
    if (outside < ATTENDED_MARGIN) {
        wake_sleepers(world, place, who);
        if (!place->is_solved)
            run_task(world, place, settings, who);
    } else if (!place->is_solved && place->since != NEVER &&
               (settings->task == TASK_SURVIVE || settings->task == TASK_SEQUENCE ||
                place_time_left(world, place) == 0)) {
        place_fail(world, place);
    }
}

void places_system(World *world)
{
    for (int i = world->tick % TURN_INTERVAL; i < world->places.count; i += TURN_INTERVAL) {
        PlaceState *place = &world->places.items[i];
        const PlaceSettings *settings = place_settings(world, place);
        const bool looks_out = (world->tick + i) % SIGHTING_INTERVAL < TURN_INTERVAL;
        if (looks_out)
            recall_guards(world, place);
        if (settings)
            tend(world, place, settings, looks_out);
    }
}
