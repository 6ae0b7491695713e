// What every creature's rules and actions have in common.
#pragma once

#include "sim/data/actor.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"

static inline bool has_target(const Actor *actor)
{
    return is_alive(actor->world, actor->mind->target);
}

static inline Verdict about_target(const Actor *actor, Verdict verdict)
{
    return about(actor->mind->target, verdict);
}

// Where its target is now, whether or not it knows. The target must have a body.
static inline Vec2 target_place(const Actor *actor)
{
    return flat(position_of(actor->world, actor->mind->target));
}

// Its den, its post, or the middle of its leash.
static inline Vec2 home_place(const Actor *actor)
{
    return flat(GET(actor->world, Home, actor->entity)->position);
}

// Where to look for open ways from. One that brushes an obstacle would find none from its own
// place.
static inline Vec2 starting_place(const Actor *actor)
{
    const NavMap *map = actor_map(actor);
    const Vec2 place = actor_place(actor);
    const bool is_clear = grid_line_is_open(&map->grid, actor->kind->radius, place,
                                            (Vec2){place.x + 0.01f, place.z + 0.01f});
    Cell start;
    return !is_clear && nav_start(actor->world->nav, map, place, &start)
               ? grid_point(&map->grid, start)
               : place;
}

// Between the two bodies.
static inline float gap_to(const Actor *actor, Entity other)
{
    return gap_from(actor->world, actor->entity, actor->body->position, other);
}

static inline bool has_clear_blow(const Actor *actor, Entity other)
{
    return blow_is_clear_from(actor->world, actor->entity, actor->body->position, other);
}

// Since it last chose where to go.
static inline float seconds_since_planning(const Actor *actor)
{
    return seconds_since(actor->world, actor->mind->planned_at);
}

// Since a blow or an alarm, whichever was later.
static inline float seconds_since_provoked(const Actor *actor)
{
    return seconds_since(actor->world, max_int(actor->health->struck_at, actor->mind->alarmed_at));
}

static inline bool is_provoked(const Actor *actor)
{
    return seconds_since_provoked(actor) < actor->kind->pursuit.memory;
}

// True for `memory` after a moment, and at least until it has had a thought since.
static inline bool remembers(const Actor *actor, Tick moment)
{
    return actor->world->tick - moment <= THINK_INTERVAL ||
           seconds_since(actor->world, moment) < actor->kind->pursuit.memory;
}

// True for one of another team whom it goes after at any distance, and unseen: one that is in a
// fight, or its own target if that can fight and is not running away.
static inline bool owes_battle(const Actor *actor, Entity foe)
{
    const World *world = actor->world;
    const Kind *own = actor->kind;
    if (!own->stance.team || own->relations.battle_range == 0 || !HAS(world, Mind, foe))
        return false;
    const Kind *kind = kind_of(world, foe);
    const uint32_t traits = state_traits(kind, GET(world, Machine, foe)->state);
    return are_rivals(own->stance.team, kind->stance.team) &&
           (traits & TRAIT_FIGHTS || (foe.id == actor->mind->target.id &&
                                      kind_can(kind, TRAIT_FIGHTS) && !(traits & TRAIT_FLEES)));
}

// A battle begins for it with such a one, or when an enemy creature falls in a fight with it, and
// lasts while it has another to fight. Meanwhile it heeds battle_range in place of its aggro_range
// and its leash.
static inline bool is_in_battle(const Actor *actor, Entity foe)
{
    return remembers(actor, actor->mind->battled_at)
               ? is_at_war_with(actor->world, actor->entity, foe)
               : owes_battle(actor, foe);
}

// True for about one thought in each period, which is not the same one for all.
static inline bool is_on_beat(const Actor *actor, Tick period)
{
    return ((uint32_t)actor->world->tick + actor->entity.id * THINK_INTERVAL) % (uint32_t)period <
           THINK_INTERVAL;
}

// Has it think again sooner than its turn.
static inline void think_within(Actor *actor, Tick ticks)
{
    actor->interval = min_int(actor->interval, ticks);
}

// Heals itself or another at its heal_rate for so many ticks.
static inline void mend(const Actor *actor, Entity patient, Tick ticks)
{
    if (actor->kind->heal_rate > 0 && GET(actor->world, Health, patient)->wounds > 0)
        actor_defer(actor,
                    (Deferred){.type = DEFER_MENDING,
                               .mending = {patient, actor->kind->heal_rate * seconds_in(ticks)}});
}

static inline bool has_killed_target(const Actor *actor)
{
    const Health *victim = FIND(actor->world, Health, actor->mind->target);
    return victim && victim->died_at != NEVER &&
           striker_of(actor->world, actor->mind->target).id == actor->entity.id;
}
