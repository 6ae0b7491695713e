#include "sim/change/alarm.h"

#include "sim/change/dormancy.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/packs.h"
#include "sim/query/relations.h"

// A bound on the work of one alarm in an unnatural crowd.
enum { MOST_CONSIDERED = 2048 };

void mind_take_target(const World *world, Mind *mind, Entity target)
{
    mind->target = target;
    mind->last_known = position_of(world, target);
    mind->sensed_at = world->tick;
    mind->gave_up_at = NEVER;
}

void alarm_give(World *world, Entity creature, Entity target, vec3s where)
{
    Mind *mind = GET(world, Mind, creature);
    if (ecs_is_dormant(&world->ecs, creature))
        dormancy_rouse(world, creature);
    mind_take_target(world, mind, target);
    mind->last_known = where;
    mind->alarmed_at = world->tick;
}

// It keeps a target that it fights or flees; and a friend, unless its state heeds alarms.
static bool is_occupied(const World *world, Entity creature)
{
    const Entity target = target_of(world, creature);
    if (!target.id)
        return false;
    const uint32_t traits = traits_of(world, creature);
    return traits & TRAIT_ENGAGED || (!(traits & (TRAIT_LOOKS | TRAIT_GAZES | TRAIT_WATCHES)) &&
                                      is_friend_of(world, creature, target));
}

static bool is_free_to_answer(const World *world, Entity helper, Entity foe)
{
    return helper.id != foe.id && is_alive(world, helper) && !is_occupied(world, helper) &&
           may_fight(world, helper, foe).holds;
}

void alarm_raise(World *world, Entity caller, Entity foe, vec3s where)
{
    const Body *body = GET(world, Body, caller);
    const uint64_t team = kind_of_body(world, body)->stance.team;
    const Vec2 place = flat(body->position);
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        if (faction->help_range == 0 || faction->disengaged == 0 || are_rivals(team, faction->team))
            continue;
        Nearby near = nearby(&faction->buckets, place, faction->help_range);
        for (const Neighbour *other;
             considered++ < MOST_CONSIDERED && (other = faction_next(faction, &near));) {
            if (other->is_engaged || other->slot == caller.slot)
                continue;
            const float distance = vec2_distance(other->position, place);
            if (distance >= faction->help_range)
                continue;
            const Entity helper = ecs_in_slot(&world->ecs, other->slot);
            const Kind *kind = kind_of(world, helper);
            const bool rallies =
                GET(world, Body, helper)->kind == body->kind && is_at_war_with(world, helper, foe);
            if (distance < kind->relations.herd_range &&
                (rallies || sides_with(kind, &kind->stance.helped, body->kind, team)) &&
                is_free_to_answer(world, helper, foe) &&
                (!kind_can(kind, TRAIT_PACKS) || share_a_den(world, caller, helper)))
                alarm_give(world, helper, foe, where);
        }
    }
}

void alarm_mother(World *world, Entity young, Entity foe)
{
    const float earshot = 25;
    const Entity mother = mother_of(world, young);
    if (!mother.id || mother.id == foe.id || !may_fight(world, mother, foe).holds ||
        distance_between(world, mother, young) > earshot)
        return;
    alarm_give(world, mother, foe, position_of(world, foe));
    GET(world, Life, mother)->defends_at = world->tick;
}
