#include "sim/rules/squeezing.h"

#include "sim/query/anatomy.h"
#include "sim/query/players.h"
#include "sim/query/relations.h"
#include "sim/query/swing.h"
#include "sim/rules/thinking.h"

// Between two that are already striking, and with only a finger's breadth to go. In a battle the
// blows soon shake it loose.
static bool is_wedged_just_short(const Actor *actor)
{
    const float finger = 0.03f;
    if (actor->route->stalled < TICK_RATE)
        return false;
    const float gap = gap_to(actor, actor->mind->target);
    const float to_go = gap - actor->kind->weapon.attack_range;
    return to_go > 0 && to_go <= finger;
}

// One who is only watching, or is on its side, does not plug a gap against a battle.
static bool is_up_against_bystander(const Actor *actor)
{
    const float elbow_room = 0.2f;
    const World *world = actor->world;
    PLAYERS_EACH (who, world)
        if (distance_between(world, actor->entity, who) <
                actor->kind->radius + kind_of(world, who)->radius + elbow_room &&
            (GET(world, Player, who)->notarget || !may_fight(world, actor->entity, who).holds))
            return true;
    return false;
}

bool should_squeeze_past(const Actor *actor)
{
    return is_player(actor->world, actor->mind->target) ? is_wedged_just_short(actor)
                                                        : is_up_against_bystander(actor);
}
