// Whom a guard goes for, and how far.
#include "sim/rules/words.h"

#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/farming.h"
#include "sim/query/life.h"
#include "sim/query/relations.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

#define FIGHT_MARGIN 5.0f // beyond guard_range, for one that is already at its owner's things
#define CHASE_MARGIN 9.0f
#define STAYING_RADIUS 2.0f
#define CALL_TIME 20.0f // for which a call frees it from its post

static bool is_ours(const World *world, Entity owner, Entity thing)
{
    return thing.id == owner.id ||
           (HAS(world, Mind, thing) && creature_owner(world, thing).id == owner.id);
}

static bool was_just_struck_by(const World *world, Entity victim, Entity striker)
{
    const float a_moment = 5;
    return striker_of(world, victim).id == striker.id && HAS(world, Health, victim) &&
           seconds_since(world, GET(world, Health, victim)->struck_at) < a_moment;
}

// No thought may read another's mind, so it goes by what it can see: where a fighter is making for.
static bool is_upon_us(const Actor *actor, Entity owner, Entity other)
{
    const World *world = actor->world;
    const Intent *intent = GET(world, Intent, other);
    const Vec2 mark = intent->going == GOING_TO ? intent->aim : flat(position_of(world, other));
    const float near =
        kind_of(world, other)->radius + kind_of(world, other)->weapon.attack_range + 1.5f;
    if (was_just_struck_by(world, other, owner) || was_just_struck_by(world, owner, other))
        return true;
    if (!(traits_of(world, other) & TRAIT_FIGHTS))
        return false;
    if (HAS(world, Body, owner) && vec2_distance(mark, flat(position_of(world, owner))) < near)
        return true;
    for (int row = 0; row < min_int(ROW_COUNT(world, Companion), MOST_ALLIES_CONSIDERED); row++) {
        const Entity ward = OWNER(world, Companion, row);
        if (is_ours(world, owner, ward) && is_alive(world, ward) &&
            (was_just_struck_by(world, ward, other) ||
             vec2_distance(mark, flat(position_of(world, ward))) < near))
            return true;
    }
    return false;
}

// One that is awake and would attack its owner, or that is at a crop.
static bool is_prowler(const Actor *actor, Entity owner, Entity other)
{
    const World *world = actor->world;
    const Kind *kind = kind_of(world, other);
    const uint32_t traits = traits_of(world, other);
    const uint64_t team = HAS(world, Body, owner) ? kind_of(world, owner)->stance.team : 0;
    if (traits & (TRAIT_SLEEPS | TRAIT_FLIES) || is_young(world, other))
        return false;
    if (brain_does(kind->mind, GET(world, Machine, other)->state, DO_FEED) &&
        is_beside_crop(world, flat(position_of(world, other))))
        return true;
    return kind_can(kind, TRAIT_FIGHTS) && !HAS(world, Ownership, other) &&
           (traits & TRAIT_FIGHTS ||
            (!config_world(world->config)->peaceful &&
             opposes(kind, &kind->stance.attacked, world->config->player, team)));
}

// A follower starts no fight.
static bool is_intruder(const Actor *actor, Entity other, float distance)
{
    const World *world = actor->world;
    const Entity owner = creature_owner(world, actor->entity);
    const bool is_inside = distance <= actor->kind->duties.guard_range;
    return is_alive(world, other) && may_fight(world, actor->entity, other).holds &&
           ((is_inside &&
             are_rivals(actor->kind->stance.team, kind_of(world, other)->stance.team)) ||
            is_upon_us(actor, owner, other) ||
            (is_inside && GET(world, Companion, actor->entity)->duty != DUTY_FOLLOW &&
             is_prowler(actor, owner, other))) &&
           pursuit_could_reach(actor, other);
}

Verdict test_notices_intruder(Actor *actor)
{
    const World *world = actor->world;
    const Limit range = LIMIT(actor->kind, duties.guard_range);
    const Vec2 post = post_of(world, actor->entity);
    if (!HAS(world, Companion, actor->entity))
        return verdict(RULE_OWNED, false);
    if (GET(world, Companion, actor->entity)->called_at >= actor->machine->entered &&
        has_target(actor))
        return about_target(actor, verdict(RULE_ALERTED, true));
    Entity nearest = NOBODY;
    float least = range.value + FIGHT_MARGIN;
    int considered = 0;
    FACTIONS_EACH (faction, world->factions) {
        Nearby near = nearby(&faction->buckets, post, least);
        for (const Neighbour *other;
             considered < MOST_ALLIES_CONSIDERED && (other = faction_next(faction, &near));) {
            const float distance = vec2_distance(other->position, post);
            const Entity who = ecs_in_slot(&world->ecs, other->slot);
            considered += distance < least;
            if (distance < least && is_intruder(actor, who, distance)) {
                nearest = who;
                least = distance;
            }
        }
    }
    if (!nearest.id || vec2_distance(actor_place(actor), post) > range.value + FIGHT_MARGIN)
        return decided_by(RULE_INTRUDER, false, range.key);
    pursuit_take_target(actor, nearest);
    return about(nearest, decided_by(RULE_INTRUDER, true, range.key));
}

Verdict test_off_post(Actor *actor)
{
    const Companion *companion = FIND(actor->world, Companion, actor->entity);
    if (!companion || seconds_since(actor->world, companion->called_at) < CALL_TIME)
        return verdict(RULE_OFF_POST, false);
    const Duties *duties = &actor->kind->duties;
    const float range = companion->duty == DUTY_GATHER
                            ? max_float(duties->gather_range, duties->guard_range)
                            : duties->guard_range;
    return verdict(RULE_OFF_POST,
                   vec2_distance(actor_place(actor), post_of(actor->world, actor->entity)) >
                       (companion->duty == DUTY_STAY ? STAYING_RADIUS : range + CHASE_MARGIN));
}
