// Staggering and rooting a creature or a player, and what a player spends in a fight.
#pragma once

#include "sim/data/world.h"

// Has a creature reel for its `stagger_time`, which cuts short any blow that it is winding up.
void poise_break(World *world, Entity creature);

// Adds to a creature's strain. True if that has it reel.
bool poise_strain(World *world, Entity creature, float stagger);

// Keeps it on the spot for so many seconds from now; at 0 it is free.
void poise_root(World *world, Entity mover, float seconds);

// Takes stamina from a player, as far as they have it, and puts off their recovery.
void player_spend(World *world, Entity who, float stamina);
