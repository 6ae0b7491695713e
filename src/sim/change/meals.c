#include "sim/change/meals.h"

#include "sim/change/belongings.h"
#include "sim/change/life.h"
#include "sim/change/publish.h"
#include "sim/change/regard.h"
#include "sim/change/spawn.h"
#include "sim/query/meals.h"
#include "sim/query/minds.h"
#include "sim/query/reachability.h"

#define TREAT_RANGE 12.0f
#define SCENT_RANGE 40.0f // of a carcass; a crop's is half that, and a flier sees twice as far
#define PECKISH 0.3f      // of its hunger
#define BITE 0.25f        // likewise

static float range_of(const World *world, Entity meal)
{
    if (HAS(world, Life, meal))
        return SCENT_RANGE;
    return HAS(world, Piece, meal) ? SCENT_RANGE / 2 : TREAT_RANGE;
}

// A hunter eats what it has just killed, and any animal has room for a treat.
static bool has_appetite(const World *world, Entity animal, Entity meal)
{
    const Life *life = GET(world, Life, animal);
    if (striker_of(world, meal).id == animal.id && !is_alive(world, meal) &&
        life->drawn_at < GET(world, Health, meal)->died_at)
        return true;
    if (meal_of(world, animal).id)
        return false;
    if (HAS(world, Drop, meal))
        return seconds_since(world, max_int(life->treated_at, life->drawn_at)) >=
               kind_of(world, animal)->life.feed_interval;
    return seconds_since(world, life->drawn_at) >= MEAL_MEMORY &&
           (HAS(world, Fishing, meal) || need_of(world, animal, NEED_FOOD) >= PECKISH);
}

// A crocodile that followed its nose from one carcass to the next would lose its pond.
static bool is_too_far_inland(const World *world, Entity animal, Vec2 place)
{
    const Vec2 water = GET(world, Mind, animal)->water;
    return !vec2_is_zero(water) && !kind_can(kind_of(world, animal), TRAIT_SWIMS) &&
           vec2_distance(water, place) > 1.5f * kind_of(world, animal)->pursuit.inland_range;
}

static bool is_drawn(const World *world, Entity animal, Entity meal, float distance)
{
    if (!HAS(world, Life, animal) || !is_alive(world, animal))
        return false;
    const bool flies = kind_can(kind_of(world, animal), TRAIT_FLIES);
    const Vec2 place = meal_place(world, meal);
    return distance <= range_of(world, meal) * (flies ? 2.0f : 1.0f) &&
           !(traits_of(world, animal) & (TRAIT_SLEEPS | TRAIT_FLEES)) &&
           is_meal_for(world, animal, meal) && has_appetite(world, animal, meal) &&
           !shuns_place(world, animal, place) && !is_too_far_inland(world, animal, place) &&
           (flies || can_reach_place(world, animal, place));
}

// One thing on the ground, or on a hook, draws one animal at a time.
void meal_advertise(World *world, Entity meal)
{
    enum { MOST_CONSIDERED = 512 };
    const Vec2 place = meal_place(world, meal);
    const bool is_morsel = HAS(world, Drop, meal) || HAS(world, Fishing, meal);
    Entity nearest = NOBODY;
    float least = INFINITY;
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, place, 2 * range_of(world, meal));
        for (const Neighbour *other;
             considered++ < MOST_CONSIDERED && (other = faction_next(faction, &near));) {
            const Entity animal = ecs_in_slot(&world->ecs, other->slot);
            const float distance = vec2_distance(other->position, place);
            Life *life = FIND(world, Life, animal);
            if (life && is_morsel && life->meal.id == meal.id &&
                seconds_since(world, life->drawn_at) < MEAL_MEMORY)
                return;
            if (!life || (is_morsel && distance >= least) ||
                !is_drawn(world, animal, meal, distance))
                continue;
            nearest = animal;
            least = distance;
            if (!is_morsel) {
                life->meal = meal;
                life->drawn_at = world->tick;
            }
        }
    }
    if (nearest.id && HAS(world, Life, meal))
        GET(world, Life, meal)->has_drawn = true;
    if (is_morsel && nearest.id) {
        GET(world, Life, nearest)->meal = meal;
        GET(world, Life, nearest)->drawn_at = world->tick;
    }
}

static void nourish(World *world, Entity animal)
{
    const float healing = 0.25f;
    Health *health = GET(world, Health, animal);
    health->wounds = max_float(health->wounds - healing * kind_of(world, animal)->hp, 0);
    world_sound(world, animal, "munch");
    if (HAS(world, Life, animal))
        need_meet(world, animal, NEED_FOOD, BITE);
}

static void eat_carcass(World *world, Entity animal, Entity carcass)
{
    Life *dead = GET(world, Life, carcass);
    const int mouthful = kind_of(world, animal)->hp >= kind_of(world, carcass)->hp ? 4 : 1;
    dead->portions = (uint8_t)max_int(dead->portions - mouthful, 0);
    if (dead->portions == 0) {
        dead->is_whole = false;
        spawn_remove(world, carcass);
    }
}

static void eat_drop(World *world, Entity animal, Entity item)
{
    const Entity giver = HAS(world, Ownership, item) ? GET(world, Ownership, item)->owner : NOBODY;
    if (--GET(world, Drop, item)->stack.count == 0)
        spawn_remove(world, item);
    if (is_player(world, giver) && HAS(world, Body, giver))
        regard_note_treat(world, animal, giver);
}

void meal_bite(World *world, Entity animal)
{
    const Entity meal = meal_of(world, animal);
    if (!meal.id)
        return;
    if (!HAS(world, Life, meal) || need_of(world, animal, NEED_FOOD) == 0)
        GET(world, Life, animal)->meal = NOBODY;
    if (HAS(world, Fishing, meal)) {
        GET(world, Fishing, meal)->fish = animal;
        GET(world, Fishing, meal)->bit_at = world->tick;
        world_sound(world, animal, "bite");
        return;
    }
    nourish(world, animal);
    if (HAS(world, Life, meal))
        eat_carcass(world, animal, meal);
    else if (HAS(world, Drop, meal))
        eat_drop(world, animal, meal);
    else
        *GET(world, Piece, meal) =
            (Piece){.item = NO_SECTION, .moisture = GET(world, Piece, meal)->moisture};
}

void meal_from_hand(World *world, Entity animal, Entity player)
{
    player_use_up(world, player);
    nourish(world, animal);
    if (HAS(world, Life, animal))
        regard_note_treat(world, animal, player);
}
