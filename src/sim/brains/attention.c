#include "sim/brains/attention.h"

#include "sim/query/relations.h"
#include "sim/rules/perception.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

// Such as a patient, whom it still has as its target when it goes back to a fight. A tame wolf does
// not spare its wild kin.
static bool is_blameless_friend(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    return helps_anyone(actor->kind) && !HAS(world, Companion, actor->entity) &&
           striker_of(world, actor->entity).id != other.id &&
           !remembers(actor, actor->mind->alarmed_at) && is_friend_of(world, actor->entity, other);
}

// A player who has turned `notarget` on since, or one who has joined its side.
static bool must_let_go(const Actor *actor)
{
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    if (is_player(world, target) && GET(world, Player, target)->notarget && !is_provoked(actor))
        return true;
    if (actor->node->traits & TRAIT_FIGHTS && is_blameless_friend(actor, target))
        return true;
    return (actor->kind->stance.team || ROW_COUNT(world, Ownership) > 0) &&
           actor->node->traits & TRAIT_ENGAGED && !may_fight(world, actor->entity, target).holds;
}

static void note_fallen_target(Actor *actor)
{
    const World *world = actor->world;
    Mind *mind = actor->mind;
    const Health *fallen = FIND(world, Health, mind->target);
    if (has_killed_target(actor) && mind->fed_at <= fallen->died_at)
        mind->fed_at = world->tick;
    if (fallen && actor->node->traits & TRAIT_FIGHTS &&
        is_at_war_with(world, actor->entity, mind->target))
        mind->battled_at = fallen->died_at;
}

// A player who has no team, and has not struck it, is only watching. Two armies would otherwise
// stand shoulder to shoulder round whoever spawned them.
static void turn_from_onlooker(Actor *actor)
{
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    if (!actor->kind->stance.team || !(actor->node->traits & TRAIT_FIGHTS) ||
        !is_player(world, target) || kind_of(world, target)->stance.team ||
        !is_on_beat(actor, TICK_RATE / 2))
        return;
    if (striker_of(world, actor->entity).id == target.id &&
        remembers(actor, actor->health->struck_at))
        return;
    const Percept rival = perception_search_rivals(actor);
    if (rival.noticed.holds)
        pursuit_take_target(actor, rival.who);
}

void attention_review_target(Actor *actor)
{
    Mind *mind = actor->mind;
    turn_from_onlooker(actor);
    if (!has_target(actor)) {
        note_fallen_target(actor);
    } else if (must_let_go(actor)) {
        mind->target = NOBODY;
    } else if (actor->node->traits & (TRAIT_FIGHTS | TRAIT_TRACKS)) {
        if (actor->node->traits & TRAIT_FIGHTS && is_in_battle(actor, mind->target))
            mind->battled_at = actor->world->tick;
        actor->tracked = pursuit_track(actor);
        if (actor->tracked.sensed) {
            mind->last_known = position_of(actor->world, mind->target);
            mind->sensed_at = actor->world->tick;
        }
    }
}
