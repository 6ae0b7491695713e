// What is fair to a player who joins a world that is under way, or leaves it and comes back.
#pragma once

#include "sim/data/world.h"

// For one who has just been made.
void arrival_welcome(World *world, Entity who);

// For one who is about to leave, and still has a body.
void arrival_note_leaving(World *world, Entity who);

// For one who has just been given their body back. The time away counts for nothing.
void arrival_resume(World *world, Entity who);

// Shows the ending to those who were away for it, once they have had time to look round.
void arrivals_tend(World *world);
