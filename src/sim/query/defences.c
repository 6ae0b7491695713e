#include "sim/query/defences.h"

#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/minds.h"

int defence_charges_left(const World *world, Entity defence)
{
    const int charges = kind_of(world, defence)->building.charges;
    return charges > 0 ? max_int(charges - GET(world, Piece, defence)->fired, 0) : INT32_MAX;
}

KindId defence_wants(const World *world, Entity building)
{
    return HAS(world, Piece, building) && GET(world, Piece, building)->fired > 0
               ? config_find_kind(world->config, kind_of(world, building)->building.rearmed_with,
                                  FOR_ITEMS)
               : NO_SECTION;
}

// It leaves sleepers and grazers alone, a wolf that is only after a deer, and what it could not
// harm.
static bool is_attacker(const World *world, Entity defence, Entity creature)
{
    const Entity target = target_of(world, creature);
    return defence_can_harm(kind_of(world, defence), kind_of(world, creature)) &&
           (HAS(world, Raider, creature) ||
            (target.id && traits_of(world, creature) & TRAIT_FIGHTS &&
             is_on_players_side(world, target) && !is_on_players_side(world, creature)));
}

static void weigh(const World *world, Entity defence, Entity other, Entity *nearest, float *least)
{
    const float gap = gap_from(world, defence, position_of(world, defence), other) +
                      kind_of(world, defence)->radius;
    if (gap < *least && is_alive(world, other) &&
        (is_player(world, other) ? !GET(world, Player, other)->notarget
                                 : is_attacker(world, defence, other))) {
        *nearest = other;
        *least = gap;
    }
}

Entity defence_find_target(const World *world, Entity defence)
{
    enum { MOST_CONSIDERED = 96, RINGS = 3 };
    const Structure *structure = &kind_of(world, defence)->building;
    Entity nearest = NOBODY;
    float least = structure->trigger_range + 0.5f;
    if (structure->hostile) {
        PLAYERS_EACH (who, world)
            weigh(world, defence, who, &nearest, &least);
        return config_world(world->config)->peaceful ? NOBODY : nearest;
    }
    // In a crowd only some are looked at, so it looks close by first.
    const int first_ring = structure->trigger_range > LONGEST_TRAP_RANGE ? 1 : RINGS;
    for (int ring = first_ring; ring <= RINGS && !nearest.id; ring++) {
        CrowdQuery near = crowd_query(&world->crowd, flat(position_of(world, defence)),
                                      least * (float)ring / RINGS);
        int considered = 0;
        for (CrowdBody other; considered++ < MOST_CONSIDERED && crowd_next(&near, &other);)
            weigh(world, defence, ecs_in_slot(&world->ecs, other.slot), &nearest, &least);
    }
    return nearest;
}
