#include "audio/crowd_survey.h"

#include "audio/mixer.h"
#include "sim/read_creature.h"

#define ROAR_RANGE 130.0f
#define THREAT_RANGE 45.0f
#define WATCHING_RANGE 40.0f
#define MOVING_SPEED 2.0f
#define WATCHED_FIGHT 0.3f // the most danger in a small fight that is not the player's

// A crowd is heard from the first of these, and is at its loudest at the second.
#define LEAST_CROWD 12.0f
#define FULL_CROWD 800.0f

// And the same for the share of the player's health that a blow from each foe would take.
#define LEAST_THREAT 0.01f
#define FULL_THREAT 1.6f

typedef struct Tally {
    float fighting, moving, watched, threat;
    Vec2 way;
    int active;
} Tally;

float crowd_loudness(float amount, float least, float full)
{
    return clamp(log2f(max_float(amount, least) / least) / log2f(full / least), 0, 1);
}

// One that is at the player's side counts in full, and one that has a way to come for little.
static float threat_of(const World *world, Entity creature, Entity who)
{
    const float nearness = positive_part(1 - distance_between(world, creature, who) / THREAT_RANGE);
    return square(square(nearness)) * kind_of(world, creature)->weapon.damage /
           max_float(hit_points(world, who), kind_of(world, who)->hp / 4);
}

static void count_in(Tally *tally, const World *world, int row, Entity who, Vec2 offset)
{
    const Entity creature = creature_in_row(world, row);
    const float distance = max_float(vec2_length(offset), 1);
    const float share = square(1 - distance / ROAR_RANGE);
    const bool is_after_someone = traits_of(world, creature) & TRAIT_FIGHTS;
    const bool fights = is_after_someone || HAS(world, Raider, creature);
    const bool moves = vec2_length(flat(CREATURES(world, Motion)[row].velocity)) > MOVING_SPEED &&
                       height_over_ground(world, creature) < 1;
    if (!fights && !moves)
        return;
    tally->fighting += fights ? share : 0;
    tally->moving += moves ? share * min_float(kind_of(world, creature)->height, 2) / 2 : 0;
    tally->way = vec2_along(tally->way, offset, share / distance);
    tally->active += distance < EARSHOT;
    if (is_after_someone && target_of(world, creature).id == who.id)
        tally->threat += threat_of(world, creature, who);
    else if (is_after_someone)
        tally->watched += positive_part(1 - distance / WATCHING_RANGE);
}

CrowdSurvey crowd_survey(const World *world, Entity who, vec3s ears)
{
    Tally tally = {0};
    for (int row = 0; row < creature_count(world); row++) {
        const Vec2 offset = vec2_sub(flat(CREATURES(world, Body)[row].position), flat(ears));
        if (vec2_dot(offset, offset) < square(ROAR_RANGE) &&
            CREATURES(world, Health)[row].died_at == NEVER)
            count_in(&tally, world, row, who, offset);
    }
    const float voices = crowd_loudness(tally.fighting, LEAST_CROWD, FULL_CROWD);
    const float watched = WATCHED_FIGHT * smooth_step(1, 3, tally.watched);
    return (CrowdSurvey){
        .voices = voices,
        .feet = crowd_loudness(tally.moving, LEAST_CROWD / 2, FULL_CROWD),
        .side =
            vec2_scale(tally.way, 1 / max_float(max_float(tally.fighting, 2 * tally.moving), 1)),
        .active = tally.active,
        .danger =
            max_float(max_float(crowd_loudness(tally.threat, LEAST_THREAT, FULL_THREAT), watched),
                      sqrtf(voices))};
}
