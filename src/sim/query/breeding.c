#include "sim/query/breeding.h"

#include "config/offspring.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

#define MATING_RANGE 15.0f
#define COURTING_TIME 90.0f // after a treat
#define COURTING_HASTE 4.0f // what that divides its breed_interval by
#define NEEDIEST 0.8f       // that still breeds

bool is_of_the_island(const World *world, Entity creature)
{
    return !HAS(world, Ownership, creature) &&
           (!HAS(world, Life, creature) || GET(world, Life, creature)->is_native);
}

int wild_count(const World *world, KindId species)
{
    bool forms[MAX_SECTIONS] = {false};
    forms[species] = true;
    config_mark_offspring(world->config, 1U << EFFECT_BECOME, forms);
    int count = 0;
    for (int row = 0; row < creature_count(world); row++)
        count += forms[CREATURES(world, Body)[row].kind] &&
                 CREATURES(world, Health)[row].died_at == NEVER &&
                 is_of_the_island(world, creature_in_row(world, row));
    return count;
}

int species_quota(const World *world, const Kind *species)
{
    const float area = (float)world->terrain->width * (float)world->terrain->depth;
    return (int)ceilf((float)species->island.population * area / STANDARD_ISLAND_AREA);
}

int species_capacity(const World *world, const Kind *species)
{
    const int quota = species_quota(world, species);
    return quota + (quota + 1) / 2;
}

enum { MOST_KIN_CONSIDERED = 4 * MOST_ALLIES_CONSIDERED };

// A search for the animals of one species round a place.
typedef struct Kin {
    const World *world;
    KindId species;
    Vec2 place;
    float range;
    bool are_owned;
    const Faction *faction; // that `near` looks through
    int next_faction, considered;
    Nearby near;
} Kin;

// Nobody after the last. Moving on to the next faction counts towards the limit too.
static Entity next_kin(Kin *kin)
{
    const World *world = kin->world;
    const KindId band = config_kind(world->config, kin->species)->stance.band;
    while (kin->considered++ < MOST_KIN_CONSIDERED) {
        const Neighbour *other = kin->faction ? faction_next(kin->faction, &kin->near) : NULL;
        if (other) {
            const Entity animal = ecs_in_slot(&world->ecs, other->slot);
            if (other->kind == kin->species &&
                vec2_distance(other->position, kin->place) <= kin->range &&
                HAS(world, Ownership, animal) == kin->are_owned)
                return animal;
            continue;
        }
        if (kin->next_faction == world->factions.count)
            break;
        kin->faction = &world->factions.all.items[kin->next_faction++];
        if (kin->faction->band == band)
            kin->near = nearby(&kin->faction->buckets, kin->place, kin->range);
    }
    return NOBODY;
}

// The wild and the tame keep apart, or a herd outside a pen would fill it.
static Kin kin_of(const World *world, Entity animal, Vec2 place, float range)
{
    return (Kin){.world = world,
                 .species = GET(world, Body, animal)->kind,
                 .place = place,
                 .range = range,
                 .are_owned = HAS(world, Ownership, animal)};
}

int herd_size_at(const World *world, Entity animal, Vec2 place)
{
    Kin kin = kin_of(world, animal, place,
                     max_float(2 * kind_of(world, animal)->life.roam_range, MATING_RANGE));
    int count = 0;
    while (next_kin(&kin).id)
        count++;
    return count;
}

static bool is_courting(const World *world, Entity animal)
{
    const Life *life = GET(world, Life, animal);
    return seconds_since(world, life->treated_at) < COURTING_TIME &&
           life->treated_at > life->bred_at && HAS(world, Ownership, animal);
}

// The nearest adult or, for one that has just been fed by hand, another that has.
static Entity find_mate(const World *world, Entity mother)
{
    Kin kin = kin_of(world, mother, flat(position_of(world, mother)), MATING_RANGE);
    Entity mate = NOBODY;
    float least = INFINITY;
    for (Entity other; (other = next_kin(&kin)).id;) {
        if (other.id == mother.id || !HAS(world, Life, other) || is_young(world, other) ||
            !is_alive(world, other))
            continue;
        const float remoteness =
            vec2_distance(flat(position_of(world, other)), kin.place) +
            (is_courting(world, other) == is_courting(world, mother) ? 0 : MATING_RANGE);
        mate = remoteness < least ? other : mate;
        least = min_float(least, remoteness);
    }
    return mate;
}

static Verdict is_fit(const World *world, Entity mother)
{
    const Life *life = GET(world, Life, mother);
    const Kind *kind = kind_of(world, mother);
    if (life->stages_left > 0)
        return decided_by(RULE_GROWN, false, KEY(life.grow_time));
    Limit interval = LIMIT(kind, life.breed_interval);
    if (is_courting(world, mother))
        interval.value /= COURTING_HASTE;
    const Verdict rested = reached(RULE_RESTED, seconds_since(world, life->bred_at), interval);
    if (!rested.holds)
        return rested;
    return provided(verdict(RULE_FED, max_float(need_of(world, mother, NEED_FOOD),
                                                need_of(world, mother, NEED_WATER)) < NEEDIEST),
                    verdict(RULE_CALM, !(traits_of(world, mother) &
                                         (TRAIT_ENGAGED | TRAIT_SLEEPS | TRAIT_FLIES))));
}

// One that the island has made needs no mate in sight if its species lives alone or is scarce, or
// they would never meet.
Verdict may_breed(const World *world, Entity mother, Entity *mate)
{
    const Body *body = GET(world, Body, mother);
    const Kind *kind = kind_of_body(world, body);
    const Verdict fit = is_fit(world, mother);
    *mate = NOBODY;
    if (!fit.holds)
        return fit;
    const float herd = (float)herd_size_at(world, mother, flat(body->position));
    if (herd >= (float)kind->life.herd_limit)
        return measured_against(RULE_UNCROWDED, false, herd,
                                (Limit){(float)kind->life.herd_limit, KEY(life.herd_limit)});
    *mate = find_mate(world, mother);
    if (HAS(world, Ownership, mother)) {
        const bool is_chosen =
            !is_courting(world, mother) || (mate->id && is_courting(world, *mate)) ||
            seconds_since(world, GET(world, Life, mother)->treated_at) > COURTING_TIME / 2;
        return verdict(RULE_MATED, mate->id && is_chosen);
    }
    if (!is_of_the_island(world, mother))
        return verdict(RULE_MATED, mate->id != 0);
    const int count = wild_count(world, body->kind);
    if (kind->island.population > 0 && count >= species_capacity(world, kind))
        return decided_by(RULE_ISLAND_ROOM, false, KEY(island.population));
    return verdict(RULE_MATED,
                   mate->id || kind->island.group_size == 1 || count < species_quota(world, kind));
}
