// Planning one creature's Route. It writes nothing else, so threads may plan for several at once.
#pragma once

#include "sim/data/world.h"

// By a straight line or a shared flow field, which are quick. Failing those, the route stays
// wanted, and the outbox may ask for a search.
void route_plan(World *world, int row, Outbox *outbox);

// By a search. Returns the work that it took, in about the time of one jump point.
int route_search(World *world, int row, Search *search);

// By the field of the world's ArmyRoute, if it is one of that army and has some way to go.
void route_follow_army(World *world, int row);
