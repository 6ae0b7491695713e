#include "sim/change/life.h"

#include "sim/change/dormancy.h"
#include "sim/change/variants.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"

// In steps: the most that each of three throws adds to a wild gene, and to a newborn's.
#define WILD_VARIETY 1.8f
#define MUTATION 1.3f

static Tick ago(const World *world, float seconds)
{
    return max_int(world->tick - ticks_in(min_float(seconds, 1e7f)), NEVER);
}

// It is a stream apart, so that a life disturbs no other draw.
static Random stream_of(const World *world, Entity animal)
{
    return random_stream(hash_mix(world->seed, animal.id), (uint32_t)world->tick);
}

static void begin(World *world, Entity animal)
{
    const Kind *kind = kind_of(world, animal);
    Random random = stream_of(world, animal);
    Life *life = ADD(world, Life, animal);
    life->born_at =
        ago(world, kind->life.grow_time + kind->life.lifespan * random_unit(&random) / 4);
    life->bred_at = ago(world, kind->life.breed_interval * random_unit(&random));
    life->drank_at = life->rested_at = life->milestone_at = world->tick;
    // A hunter is soon hungry, and a grazer not yet.
    Mind *mind = GET(world, Mind, animal);
    mind->fed_at = max_int(mind->fed_at, ago(world, kind->survival.hunger_time * 0.8f));
    if (kind_can(kind, TRAIT_LOOKS))
        mind->fed_at = min_int(mind->fed_at, ago(world, kind->hunt.hunt_interval));
}

void life_match(World *world, Entity creature)
{
    const bool should = species_lives(world, kind_of(world, creature));
    if (should == HAS(world, Life, creature) || (should && !is_alive(world, creature)))
        return;
    if (should)
        begin(world, creature);
    else
        ecs_remove(&world->ecs, COLUMN_Life, creature);
    variants_update(world, creature);
}

void life_match_all(World *world)
{
    for (int row = 0; (world->wild || ROW_COUNT(world, Life) > 0) && row < creature_count(world);
         row++) {
        const Entity creature = creature_in_row(world, row);
        const bool had_life = HAS(world, Life, creature);
        life_match(world, creature);
        if (!had_life && HAS(world, Life, creature))
            GET(world, Life, creature)->is_native = true;
    }
}

static int8_t varied(Random *random, float mean, float most)
{
    for (int i = 0; i < 3; i++)
        mean += random_between(random, -most, most);
    return (int8_t)clamp_int(floor_int(mean + 0.5f), -MOST_GENE_STEPS, MOST_GENE_STEPS);
}

static int stages_left_at(const World *world, Entity animal)
{
    const float grow_time = kind_of(world, animal)->life.grow_time;
    const float age = seconds_since(world, GET(world, Life, animal)->born_at);
    return age >= grow_time ? 0
                            : GROWTH_STAGES - (int)(GROWTH_STAGES * max_float(age, 0) / grow_time);
}

// Moves it out of whatever it has grown into. False if there is no room nearby.
static bool make_room(World *world, Entity animal)
{
    const Kind *kind = kind_of(world, animal);
    Body *body = GET(world, Body, animal);
    Vec2 spot;
    if (!collide_nearest_fit(world->terrain, creature_footprint(kind->radius, kind->gait.swims),
                             flat(body->position), &spot))
        return false;
    if (!HAS(world, Aloft, animal))
        body->position = at_height(spot, resting_height(world->terrain, kind, spot));
    return true;
}

// A herd drinks at one time, which follows from its den.
void life_endow(World *world, Entity animal, Entity mother)
{
    if (!HAS(world, Life, animal))
        return;
    const Kind *kind = kind_of(world, animal);
    const Cell den = cell_at(flat(GET(world, Home, animal)->position));
    Random random = stream_of(world, animal);
    Random herd = random_stream(world->seed, (uint32_t)terrain_index(world->terrain, den));
    Life *life = GET(world, Life, animal);
    life->has_genes = life->is_native = true;
    for (Gene gene = 0; gene < GENE_COUNT; gene++)
        life->genes[gene] = varied(&random, 0, WILD_VARIETY);
    life->mother = mother;
    life->born_at = ago(world, mother.id ? kind->life.grow_time * random_unit(&random) / 2
                                         : mix(kind->life.grow_time, kind->life.lifespan * 0.75f,
                                               random_unit(&random)));
    life->drank_at = ago(world, kind->survival.thirst_time * random_unit(&herd));
    life->stages_left = (uint8_t)(mother.id ? stages_left_at(world, animal) : 0);
    variants_update(world, animal);
    if (!make_room(world, animal)) {
        life->genes[GENE_SIZE] = 0;
        variants_update(world, animal);
    }
}

// It knows and feels what its mother does.
void life_inherit(World *world, Entity young, Entity mother, Entity father)
{
    const Life dam = *GET(world, Life, mother);
    const Life sire = father.id ? *GET(world, Life, father) : dam;
    Random random = stream_of(world, young);
    Life *life = GET(world, Life, young);
    life->born_at = life->bred_at = world->tick;
    life->drank_at = dam.drank_at;
    life->mother = mother;
    life->familiar = dam.familiar;
    life->regard = dam.regard;
    life->regard_at = dam.regard_at;
    life->bad_place = dam.bad_place;
    life->is_native = dam.is_native;
    life->has_genes = true;
    for (Gene gene = 0; gene < GENE_COUNT; gene++)
        life->genes[gene] =
            varied(&random, (float)(dam.genes[gene] + sire.genes[gene]) / 2, MUTATION);
    life->stages_left = (uint8_t)stages_left_at(world, young);
    variants_update(world, young);
}

// It stays as it is while it has no room to grow in.
bool life_grow(World *world, Entity animal)
{
    Life *life = GET(world, Life, animal);
    const int before = life->stages_left;
    if (before == 0 || stages_left_at(world, animal) >= before)
        return false;
    life->stages_left--;
    variants_update(world, animal);
    if (!make_room(world, animal)) {
        life->stages_left++;
        variants_update(world, animal);
        return false;
    }
    *GET(world, Route, animal) = (Route){.wanted = true};
    dormancy_rouse(world, animal);
    return life->stages_left == 0;
}

void need_meet(World *world, Entity animal, Need need, float share)
{
    const float left = clamp(need_of(world, animal, need) - share, 0, 1);
    *need_met_at(world, animal, need) = ago(world, left * need_span(kind_of(world, animal), need));
}
