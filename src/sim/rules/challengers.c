#include "sim/rules/challengers.h"

#include "sim/query/anatomy.h"
#include "sim/query/relations.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/territory.h"
#include "sim/rules/thinking.h"

// True for one whom it would not give up on.
static bool is_in_the_fight(const Actor *actor, Entity other)
{
    return is_alive(actor->world, other) &&
           distance_between(actor->world, actor->entity, other) <= pursuit_give_up_range(actor) &&
           territory_contains(actor, other);
}

static bool is_losing_target(const Actor *actor)
{
    const Mind *mind = actor->mind;
    return !is_in_the_fight(actor, mind->target) || mind->thwarted_since != NEVER ||
           seconds_since(actor->world, mind->sensed_at) > actor->kind->pursuit.memory / 2;
}

static bool is_challenger(const Actor *actor, Entity who)
{
    const World *world = actor->world;
    const Player *player = GET(world, Player, who);
    return who.id != actor->mind->target.id && is_in_the_fight(actor, who) && !player->notarget &&
           world->tick >= player->spared_until && may_fight(world, actor->entity, who).holds &&
           (!has_target(actor) || pursuit_could_reach(actor, who));
}

void challengers_heed(Actor *actor)
{
    const World *world = actor->world;
    if (!is_losing_target(actor))
        return;
    Entity nearest = NOBODY;
    float least = INFINITY;
    PLAYERS_EACH (who, world)
        if (distance_between(world, actor->entity, who) < least && is_challenger(actor, who)) {
            nearest = who;
            least = distance_between(world, actor->entity, who);
        }
    if (nearest.id)
        pursuit_take_target(actor, nearest);
}
