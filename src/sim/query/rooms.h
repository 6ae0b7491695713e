// Closed spaces: a room within its walls, and ground that has been fenced in.
#pragma once

#include "sim/query/sites.h"

enum { LARGEST_BEDROOM = 900 }; // cells

// Adds the cells that walls close in round a space, and then those of the walls. A door closes it
// even while it is open. Returns how many are inside; or 0, with nothing added, if it is not closed
// or has more than `most`.
int room_find(const World *world, Space start, int most, Cells *cells);

// The sum of the `comfort` of each kind of piece in the room where a bed stands. 0 unless that is
// closed and wholly covered.
int room_comfort(const World *world, Entity bed);

// True if buildings, with or without the help of cliffs and water, shut a point off from most of
// the land that is round it.
bool is_enclosed(const World *world, Vec2 point, bool swims);
