#include "sim/query/beds.h"

#include "sim/query/anatomy.h"
#include "sim/query/assault.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

bool is_danger_near(const World *world, Entity who)
{
    for (int row = 0; row < creature_count(world); row++) {
        const Entity other = creature_in_row(world, row);
        const Kind *kind = kind_of(world, other);
        if (!kind_can(kind, TRAIT_FIGHTS) || !is_alive(world, other) ||
            !may_fight(world, other, who).holds)
            continue;
        const bool near =
            !(traits_of(world, other) & TRAIT_SLEEPS) && !is_young(world, other) &&
            opposes(kind, &kind->stance.attacked, world->config->player,
                    kind_of(world, who)->stance.team) &&
            distance_between(world, who, other) < kind_of(world, who)->survival.safe_range;
        if (near || GET(world, Mind, other)->target.id == who.id)
            return true;
    }
    return world->progress.stage == STAGE_BURNING ||
           world->progress.assault.stage == ASSAULT_ANNOUNCED || assault_is_under_way(world);
}

static bool is_occupied(const World *world, Entity bed)
{
    PLAYERS_EACH (who, world)
        if (HAS(world, Abed, who) && GET(world, Player, who)->bed.id == bed.id)
            return true;
    return false;
}

Use bed_consider(const World *world, Entity who, Entity bed)
{
    if (is_occupied(world, bed))
        return unable("Someone is in it: each needs a bed");
    if (is_night(world->time) && !is_danger_near(world, who))
        return able(VERB_SLEEP);
    if (GET(world, Player, who)->bed.id != bed.id)
        return able(VERB_SETTLE);
    return unable(is_night(world->time) ? "It is not safe to sleep"
                                        : "Your bed: you can sleep here at night");
}

int players_up(const World *world)
{
    int count = 0;
    PLAYERS_EACH (who, world)
        count += is_up(world, who);
    return count;
}

Entity bed_other_owner(const World *world, Entity bed, Entity who)
{
    PLAYERS_EACH (other, world)
        if (other.id != who.id && GET(world, Player, other)->bed.id == bed.id)
            return other;
    return NOBODY;
}
