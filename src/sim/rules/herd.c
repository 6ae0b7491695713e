#include "sim/rules/herd.h"

// Enough for any natural herd, and a bound on the work in an unnatural one.
enum { MOST_CONSIDERED = 256 };

// In multiples of herd_range: how far off it can find its herd, and how far from its middle it is
// content.
#define SEARCH_RANGE 3.0f
#define CONTENT_RANGE 0.3f
#define REJOINING_SHARE 0.6f // of that

typedef struct Mates {
    const Actor *animal;
    Nearby near;
    float range;
    int considered;
} Mates;

static Mates mates_within(const Actor *animal, float range)
{
    return (Mates){animal, nearby(&animal->world->prey, actor_place(animal), range), range, 0};
}

static const Neighbour *next_mate(Mates *mates)
{
    const Actor *animal = mates->animal;
    for (const Neighbour *other;
         mates->considered++ < MOST_CONSIDERED && (other = nearby_next(&mates->near));) {
        const Vec2 offset = vec2_sub(other->position, actor_place(animal));
        if (vec2_dot(offset, offset) < square(mates->range) && other->slot != animal->entity.slot &&
            GET(animal->world, Body, ecs_in_slot(&animal->world->ecs, other->slot))->kind ==
                animal->body->kind)
            return other;
    }
    return NULL;
}

void herd_warn(Actor *animal)
{
    World *world = animal->world;
    Mates mates = mates_within(animal, animal->kind->herd_range);
    for (const Neighbour *other; mates.range > 0 && (other = next_mate(&mates));) {
        const Entity mate = ecs_in_slot(&world->ecs, other->slot);
        if (GET(world, Machine, mate)->state == STATE_FLEE)
            continue;
        Mind *mind = GET(world, Mind, mate);
        mind->alarmed_at = world->tick;
        mind->target = animal->mind->target;
        mind->last_known = animal->mind->last_known;
    }
}

bool herd_has_left_behind(const Actor *animal, Vec2 *place)
{
    if (animal->kind->herd_range == 0)
        return false;
    Mates mates = mates_within(animal, animal->kind->herd_range * SEARCH_RANGE);
    Vec2 sum = {0, 0};
    int count = 0;
    for (const Neighbour *other; (other = next_mate(&mates)); count++)
        sum = vec2_add(sum, other->position);
    if (count == 0)
        return false;
    // A big herd needs more room, and one that all walked to its middle would be a ball.
    const Vec2 middle = vec2_scale(sum, 1 / (float)count);
    const Vec2 outwards = vec2_sub(actor_place(animal), middle);
    const float room = max_float(animal->kind->herd_range * CONTENT_RANGE, 2 * sqrtf((float)count));
    *place = vec2_add(middle, vec2_limit(outwards, REJOINING_SHARE * room));
    return vec2_length(outwards) > room;
}

Vec2 herd_way_out(const Actor *animal)
{
    Mates mates = mates_within(animal, 3 * animal->kind->radius);
    Vec2 away = {0, 0};
    for (const Neighbour *other; (other = next_mate(&mates));)
        away = vec2_add(away, vec2_unit(vec2_sub(actor_place(animal), other->position)));
    return vec2_unit(away);
}
