#include "sim/change/disputes.h"

#include "sim/change/alarm.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/meals.h"
#include "sim/query/minds.h"
#include "sim/query/packs.h"
#include "sim/query/relations.h"

#define DISPUTED_RANGE 6.0f
#define FEARED_RANGE 10.0f

enum { MOST_CLAIMANTS = 16 };

typedef struct Claimants {
    Entity all[MOST_CLAIMANTS];
    int count;
} Claimants;

// One that has come to eat, or that lies by its own kill.
static bool lays_claim(const World *world, Entity animal, Entity carcass)
{
    if (!HAS(world, Life, animal) || !is_alive(world, animal) ||
        !kind_can(kind_of(world, animal), TRAIT_FIGHTS) || HAS(world, Ownership, animal))
        return false;
    const uint32_t traits = traits_of(world, animal);
    return !(traits & (TRAIT_ENGAGED | TRAIT_SLEEPS)) &&
           (meal_of(world, animal).id == carcass.id ||
            (traits & TRAIT_DIGESTS && striker_of(world, carcass).id == animal.id));
}

static Claimants claimants_of(const World *world, Entity carcass)
{
    const Vec2 place = flat(position_of(world, carcass));
    Claimants claimants = {0};
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, DISPUTED_RANGE);
        for (const Neighbour *other; claimants.count < MOST_CLAIMANTS &&
                                     considered++ < MOST_ALLIES_CONSIDERED &&
                                     (other = faction_next(faction, &near));) {
            const Entity animal = ecs_in_slot(&world->ecs, other->slot);
            if (vec2_distance(other->position, place) < DISPUTED_RANGE &&
                lays_claim(world, animal, carcass))
                claimants.all[claimants.count++] = animal;
        }
    }
    return claimants;
}

static bool are_one_side(const World *world, Entity a, Entity b)
{
    return GET(world, Body, a)->kind == GET(world, Body, b)->kind && share_a_den(world, a, b);
}

// By Lanchester's square law, so that enough wolves outweigh a tiger.
static float strength_behind(const World *world, const Claimants *claimants, Entity animal)
{
    float health = 0;
    float damage = 0;
    for (const Entity *other = claimants->all; other < claimants->all + claimants->count; other++)
        if (are_one_side(world, animal, *other)) {
            health += hit_points(world, *other);
            damage += kind_of(world, *other)->weapon.damage;
        }
    return health * damage;
}

static void confront(World *world, Entity animal, Entity rival, bool is_outmatched)
{
    Life *life = GET(world, Life, animal);
    life->rival = rival;
    life->rivalled_at = world->tick;
    life->is_outmatched = is_outmatched;
}

// Even those that a hunter cannot otherwise alarm do not graze beside one at its meal.
static void scare_off(World *world, Entity master, Vec2 place)
{
    const KindId species = GET(world, Body, master)->kind;
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, FEARED_RANGE);
        for (const Neighbour *other;
             considered++ < MOST_ALLIES_CONSIDERED && (other = faction_next(faction, &near));) {
            const Entity animal = ecs_in_slot(&world->ecs, other->slot);
            if (!other->is_engaged && vec2_distance(other->position, place) < FEARED_RANGE &&
                HAS(world, Life, animal) && is_alive(world, animal) &&
                traits_of(world, animal) & TRAIT_WATCHES &&
                kind_set_has(&kind_of(world, animal)->stance.feared, species))
                alarm_give(world, animal, master, position_of(world, master));
        }
    }
}

void dispute_carcass(World *world, Entity carcass)
{
    const Claimants claimants = claimants_of(world, carcass);
    Entity master = NOBODY;
    float most = -1;
    for (int i = 0; i < claimants.count; i++) {
        const float strength = strength_behind(world, &claimants, claimants.all[i]);
        if (strength > most) {
            most = strength;
            master = claimants.all[i];
        }
    }
    if (master.id)
        scare_off(world, master, flat(position_of(world, carcass)));
    Entity loser = NOBODY;
    for (int i = 0; i < claimants.count; i++)
        if (!are_one_side(world, master, claimants.all[i])) {
            loser = claimants.all[i];
            confront(world, loser, master, true);
        }
    for (int i = 0; loser.id && i < claimants.count; i++)
        if (are_one_side(world, master, claimants.all[i]))
            confront(world, claimants.all[i], loser, false);
}
