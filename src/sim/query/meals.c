#include "sim/query/meals.h"

#include "sim/data/inventory.h"
#include "sim/query/farming.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"

#define WORTH_RAIDING 0.5f // of a crop's growth
#define NECK 0.5f

static bool eats_crop(const World *world, const Kind *eater, Entity plot)
{
    const Crop crop = crop_in(world, plot);
    if (crop.plant == NO_SECTION || crop.growth < WORTH_RAIDING)
        return false;
    const NameList *harvest = &config_kind(world->config, crop.plant)->remains.drops;
    for (int i = 0; i < harvest->count; i++)
        if (species_eats(world->config, eater,
                         config_find(world->config, harvest->entries[i].name)))
            return true;
    return false;
}

bool is_meal_for(const World *world, Entity animal, Entity meal)
{
    const Kind *kind = kind_of(world, animal);
    if (!HAS(world, Body, meal))
        return false;
    if (kind_can(kind, TRAIT_SWIMS))
        return HAS(world, Fishing, meal);
    if (HAS(world, Life, meal))
        return kind->life.scavenges && GET(world, Life, meal)->portions > 0 &&
               GET(world, Body, meal)->kind != GET(world, Body, animal)->kind;
    if (HAS(world, Drop, meal))
        return GET(world, Drop, meal)->landed && GET(world, Drop, meal)->stack.count > 0 &&
               species_eats(world->config, kind, stack_of_drop(world, meal).item);
    return HAS(world, Piece, meal) && !HAS(world, Ownership, animal) &&
           eats_crop(world, kind, meal);
}

Entity meal_of(const World *world, Entity animal)
{
    const Life *life = FIND(world, Life, animal);
    return life && life->meal.id && seconds_since(world, life->drawn_at) < MEAL_MEMORY &&
                   is_meal_for(world, animal, life->meal)
               ? life->meal
               : NOBODY;
}

Vec2 meal_place(const World *world, Entity meal)
{
    return flat(HAS(world, Fishing, meal) ? GET(world, Fishing, meal)->bobber
                                          : position_of(world, meal));
}

bool is_at_meal(const World *world, Entity animal, Entity meal)
{
    // One that has begun is not put off by a nudge, or by the slope of a bank.
    const Kind *kind = kind_of(world, animal);
    const float slack =
        brain_does(kind->mind, GET(world, Machine, animal)->state, DO_FEED) ? NECK : 0;
    return !HAS(world, Aloft, animal) &&
           vec2_distance(flat(position_of(world, animal)), meal_place(world, meal)) <=
               kind->radius + kind_of(world, meal)->radius + NECK + slack;
}
