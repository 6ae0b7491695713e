// Who is what to whom: by team, by owner, and then by the species' lists.
#pragma once

#include "sim/data/world.h"

static inline bool are_rivals(uint64_t team, uint64_t other)
{
    return team && other && team != other;
}

static inline bool are_teammates(uint64_t team, uint64_t other)
{
    return team && team == other;
}

// Whether those of a kind or a band, and of a team, are in a list of a creature's.
static inline bool regards(const Kind *own, const KindSet *list, KindId kind, uint64_t team)
{
    return !are_teammates(own->stance.team, team) && kind_set_has(list, kind);
}

// The same for its enemies and for threats, which rivals always are.
static inline bool opposes(const Kind *own, const KindSet *list, KindId kind, uint64_t team)
{
    return are_rivals(own->stance.team, team) || regards(own, list, kind, team);
}

// A creature helps its team as well as those in its list, and never a rival.
static inline bool sides_with(const Kind *own, const KindSet *list, KindId kind, uint64_t team)
{
    return are_teammates(own->stance.team, team) ||
           (!are_rivals(own->stance.team, team) && kind_set_has(list, kind));
}

static inline bool helps_anyone(const Kind *kind)
{
    return kind->stance.helps_any || kind->stance.team;
}

CensusInfo census_info_of(const Kind *kind);

// Whose creature it is, or nobody.
Entity creature_owner(const World *world, Entity creature);

// Holds unless the two never fight: they are of one team or one owner, or one owns the other;
// or, with no friendly fire, they are different players' and not of rival teams.
Verdict may_fight(const World *world, Entity a, Entity b);

// True for a creature of another team, or one that it attacks. A fight with such a one is part of a
// battle, which draws others in and goes on to the next enemy.
bool is_at_war_with(const World *world, Entity creature, Entity other);

// True for one that it helps, and neither attacks nor hunts.
bool is_friend_of(const World *world, Entity creature, Entity other);

// True for one that it hunts, and would not attack otherwise.
bool is_prey_of(const World *world, Entity hunter, Entity other);

// Finds those that a creature helps, within a range. The work is bounded, so in an unnatural crowd
// some are missed.
typedef struct Allies {
    const World *world;
    Entity self;
    const Kind *kind;
    Vec2 place;
    float range;
    int faction, considered;
    Nearby near;
    PlayerNumber player;
} Allies;

Allies allies_within(const World *world, Entity creature, float range);

// The next, and where it was at the start of the tick. Nobody after the last.
Entity allies_next(Allies *allies, Vec2 *place);

// Enough for any natural herd.
enum { MOST_ALLIES_CONSIDERED = 256 };
