// Giving an animal its life, its genes and its age.
#pragma once

#include "sim/query/life.h"

// Gives a creature a life, as an adult with no genes, if it should have one; or takes it away if it
// should not.
void life_match(World *world, Entity creature);

// The same for all, after a load or a change of config. Those that so get a life count as native.
void life_match_all(World *world);

// Gives one that an island has just made its genes and its age. With a mother it is young.
void life_endow(World *world, Entity animal, Entity mother);

// Gives a newborn its parents' genes, a little changed. The father may be nobody.
void life_inherit(World *world, Entity young, Entity mother, Entity father);

// Brings its size into line with its age. True if that has made it an adult.
bool life_grow(World *world, Entity animal);

// Takes a share off a need, from 0 to 1; or adds it, if it is negative.
void need_meet(World *world, Entity animal, Need need, float share);
