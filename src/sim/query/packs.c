#include "sim/query/packs.h"

#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

bool share_a_den(const World *world, Entity a, Entity b)
{
    const float den_width = 10;
    const Life *one = FIND(world, Life, a);
    const Life *other = FIND(world, Life, b);
    return !one || !other || !one->is_native || !other->is_native ||
           vec2_distance(flat(GET(world, Home, a)->position), flat(GET(world, Home, b)->position)) <
               den_width;
}

static bool runs_with(const World *world, Entity creature, Entity other)
{
    return HAS(world, Mind, other) && is_alive(world, other) && !is_young(world, other) &&
           creature_owner(world, other).id == creature_owner(world, creature).id;
}

Rank rank_in_fight(const World *world, Entity creature)
{
    Allies allies = allies_within(world, creature, kind_of(world, creature)->relations.herd_range);
    Rank rank = {0, 1};
    for (Entity other; (other = allies_next(&allies, &(Vec2){0})).id;) {
        if (!runs_with(world, creature, other) || !(traits_of(world, other) & TRAIT_FIGHTS))
            continue;
        rank.place += other.id < creature.id;
        rank.count++;
    }
    return rank;
}

bool is_eldest_of_pack(const World *world, Entity creature)
{
    Allies allies = allies_within(world, creature, kind_of(world, creature)->relations.herd_range);
    for (Entity other; (other = allies_next(&allies, &(Vec2){0})).id;)
        if (other.id < creature.id && runs_with(world, creature, other) &&
            share_a_den(world, creature, other))
            return false;
    return true;
}

bool leads_pack(const World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    bool has_follower = false;
    if (!kind_can(kind, TRAIT_PACKS) || !runs_with(world, creature, creature))
        return false;
    for (int row = 0; row < creature_count(world); row++) {
        const Body *body = &CREATURES(world, Body)[row];
        const Entity other = creature_in_row(world, row);
        if (other.id == creature.id ||
            vec2_distance(flat(body->position), flat(position_of(world, creature))) >=
                kind->relations.herd_range ||
            !is_friend_of(world, creature, other) || !runs_with(world, creature, other) ||
            !share_a_den(world, creature, other))
            continue;
        if (other.id < creature.id)
            return false;
        has_follower = true;
    }
    return has_follower;
}
