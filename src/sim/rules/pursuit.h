// The rules and habits that everything which fights has in common: noticing, closing in, striking,
// giving up, and refusing to be hit from where it cannot hit back.
#pragma once

#include "sim/data/actor.h"

// What it makes of the target that it already has.
Percept pursuit_track(const Actor *actor);

// True for `memory` after a blow.
bool is_provoked(const Actor *actor);

// Rules for starting.
Verdict notices_target(const Actor *actor);
Verdict target_in_reach(const Actor *actor);

// Rules for stopping.
Verdict target_left_reach(const Actor *actor);
Verdict fight_is_over(const Actor *actor);
Verdict target_got_away(const Actor *actor);
Verdict lost_target(const Actor *actor);
Verdict target_unreachable(const Actor *actor);

// How far it may stray from a point.
typedef struct Tether {
    vec3s anchor;
    Limit length;
} Tether;

Verdict beyond_tether(const Actor *actor, Tether tether);

// True if it could fight someone at `position` without straining at the tether.
Verdict well_within_tether(const Actor *actor, Tether tether, vec3s position);

// Takes whoever struck it, or else whomever it has noticed, as its target.
void pursuit_begin(Actor *actor);

// Goes for its target. If it is being hit and cannot get there, it backs out of reach and heals.
void pursuit_close_in(Actor *actor, float speed);

// Stands, faces its target and swings.
void pursuit_attack(Actor *actor);

// Lets its target go. One that it could not get to is ignored until it could, they move far, or a
// cell changes.
void pursuit_end(Actor *actor);

// Heals for the time between two thoughts.
void pursuit_heal(Actor *actor);

// True if the target is within its throw_range, with nothing in between.
bool pursuit_can_throw(const World *world, Entity creature, Entity target);
