// What a gatherer could break, and where it could put what comes of that.
#pragma once

#include "sim/data/world.h"

// A thing, and where to stand to get at it.
typedef struct Errand {
    Entity thing; // nobody if there is none
    Vec2 stance;
} Errand;

// The nearest prop that it `gathers`, within gather_range of its home, that it can get to.
Errand work_find_prop(const World *world, Entity gatherer);

// True if it could strike a prop from where it stands.
bool work_is_in_reach(const World *world, Entity gatherer, Entity prop);

// The nearest chest within chest_range of its home that it can get to. If `with_room`, only one
// that would take some of its load. It needs the list of stations of this tick.
Errand work_find_chest(const World *world, Entity gatherer, bool with_room);
