// Questions about an animal's life on an island: its age, its needs, and what it remembers.
#pragma once

#include "sim/data/world.h"

// What hunger or thirst has come to after its hunger_time or its thirst_time, when it goes looking.
#define PRESSING 0.5f

// True for a species that has lives in this world.
bool species_lives(const World *world, const Kind *species);

static inline bool is_young(const World *world, Entity creature)
{
    return HAS(world, Life, creature) && GET(world, Life, creature)->stages_left > 0;
}

// Its living mother while it is young, or else nobody.
Entity mother_of(const World *world, Entity creature);

// The age in seconds at which it dies, if it is wild.
float lifespan_of(const World *world, Entity animal);

// Each from 0, when it is met, to 1; and 0 for one with no life.
typedef enum Need { NEED_FOOD, NEED_WATER, NEED_SLEEP, NEED_COUNT } Need;
float need_of(const World *world, Entity creature, Need need);

// It thirsts and tires only if its brain has a way to drink and to sleep.
bool has_such_need(const Kind *kind, Need need);

// The moment that such a need counts from, and the seconds in which it comes to 1.
Tick *need_met_at(World *world, Entity animal, Need need);
float need_span(const Kind *kind, Need need);

// What it feels for a player just now: from -1 for a hunter to 1 for a friend.
float regard_for(const World *world, Entity animal, Entity player);

// True for a place near where its herd was hunted, while it remembers that.
bool shuns_place(const World *world, Entity animal, Vec2 place);

// True if it is in a species' `eats`.
bool species_eats(const Config *config, const Kind *species, KindId item);

// Whether it would come to what a player holds.
Verdict is_tempted_by(const World *world, Entity animal, Entity player);

// True if there is fresh water within a step of a place.
bool is_at_fresh_water(const Terrain *terrain, Vec2 place);
