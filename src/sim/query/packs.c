#include "sim/query/packs.h"

#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

static bool runs_with(const World *world, Entity creature, Entity other)
{
    return HAS(world, Mind, other) && is_alive(world, other) && !is_young(world, other) &&
           creature_owner(world, other).id == creature_owner(world, creature).id;
}

Rank rank_in_pack(const World *world, Entity creature, uint32_t traits)
{
    Allies allies = allies_within(world, creature, kind_of(world, creature)->relations.herd_range);
    Rank rank = {0, 1};
    for (Entity other; (other = allies_next(&allies, &(Vec2){0})).id;) {
        if (!runs_with(world, creature, other) || (traits && !(traits_of(world, other) & traits)))
            continue;
        rank.place += other.id < creature.id;
        rank.count++;
    }
    return rank;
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
            !is_friend_of(world, creature, other) || !runs_with(world, creature, other))
            continue;
        if (other.id < creature.id)
            return false;
        has_follower = true;
    }
    return has_follower;
}
