#include "sim/change/birth.h"

#include "sim/change/individual.h"
#include "sim/change/life.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/breeding.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/reachability.h"
#include "sim/query/relations.h"
#include "terrain/collide.h"

#define FURTHEST_MOVE 150.0f

static void bear(World *world, Entity mother, Entity father)
{
    const Body body = *GET(world, Body, mother);
    const Kind *species = config_kind(world->config, body.kind);
    Individuality shared = individuality_of(world, mother);
    shared.own = (Own){0};
    Vec2 spot;
    if (!collide_nearest_fit(world->terrain,
                             creature_footprint(species->radius, species->gait.swims),
                             flat(body.position), &spot) ||
        !species_lives(world, species) ||
        !individuality_prepare(world, body.kind, &shared, &(Error){0}))
        return;
    const Entity young =
        spawn_entity(world, body.kind, spot, random_between(&world->random, 0, 360));
    individuality_give(world, young, &shared);
    life_inherit(world, young, mother, father);
    if (HAS(world, Companion, young))
        GET(world, Companion, young)->duty =
            GET(world, Companion, mother)->duty == DUTY_FOLLOW ? DUTY_FOLLOW : DUTY_ROAM;
    else
        *GET(world, Home, young) = *GET(world, Home, mother);
    world_publish(world, young, (Event){.type = EVENT_BIRTH, .mother = mother.id});
}

// The fuller the island, the less likely.
static bool has_luck(World *world, Entity mother)
{
    const KindId species = GET(world, Body, mother)->kind;
    const int capacity = species_capacity(world, config_kind(world->config, species));
    return !is_of_the_island(world, mother) || capacity == 0 ||
           random_unit(&world->random) >
               square((float)wild_count(world, species) / (float)capacity);
}

void birth_consider(World *world, Entity mother)
{
    const Habits habits = kind_of(world, mother)->life;
    Entity father;
    const Verdict able = may_breed(world, mother, &father);
    const bool is_wild = !HAS(world, Ownership, mother);
    // A wild one that only the others keep from it does not ask again at once, as that is costly.
    const bool is_down_to_others =
        able.rule == RULE_ISLAND_ROOM || able.rule == RULE_MATED || able.rule == RULE_UNCROWDED;
    if (able.holds ? !has_luck(world, mother) : is_wild && is_down_to_others) {
        GET(world, Life, mother)->bred_at = world->tick - ticks_in(habits.breed_interval * 0.75f);
        return;
    }
    if (!able.holds)
        return;
    GET(world, Life, mother)->bred_at = world->tick;
    if (father.id && !is_wild)
        GET(world, Life, father)->bred_at = world->tick;
    for (int i = 0; i < habits.litter && ecs_room(&world->ecs) > 0; i++)
        bear(world, mother, father);
}

static bool is_free_to_settle(const World *world, Entity animal, Vec2 place)
{
    const Body *body = GET(world, Body, animal);
    return vec2_distance(place, flat(body->position)) <= FURTHEST_MOVE &&
           can_reach_place(world, animal, place) && herd_size_at(world, animal, place) == 0 &&
           distance_to_players(world, at_height(place, body->position.y)) >=
               config_world(world->config)->wildlife_distance;
}

// A den that stands empty, or else anywhere in its habitat.
static bool find_new_home(World *world, Entity animal, Vec2 *place)
{
    enum { TRIES = 40 };
    const Kind *kind = kind_of(world, animal);
    const KindId den = config_find_kind(world->config, kind->life.den, FOR_PROPS);
    for (int row = creature_count(world); den != NO_SECTION && row < ROW_COUNT(world, Body);
         row++) {
        *place = flat(ROW(world, Body, row)->position);
        if (ROW(world, Body, row)->kind == den &&
            habitat_weight(world->terrain, kind, *place) > 0 &&
            is_free_to_settle(world, animal, *place))
            return true;
    }
    for (int i = 0; i < TRIES; i++) {
        *place = placement_random(world->terrain, &world->random, flat(position_of(world, animal)),
                                  FURTHEST_MOVE);
        if (habitat_weight(world->terrain, kind, *place) > 0 &&
            is_free_to_settle(world, animal, *place))
            return true;
    }
    return false;
}

void birth_leave_home(World *world, Entity animal)
{
    const Body *body = GET(world, Body, animal);
    const Kind *kind = kind_of_body(world, body);
    Vec2 place;
    if (is_of_the_island(world, animal) && !kind->gait.swims &&
        herd_size_at(world, animal, flat(body->position)) >= kind->life.herd_limit &&
        find_new_home(world, animal, &place))
        GET(world, Home, animal)->position =
            at_height(place, terrain_walking_height(world->terrain, place));
}
