// Scatters a new island's props, and gives each far region its landmark and its hazards.
#pragma once

#include "core/meter.h"
#include "sim/data/world.h"
#include "sim/worldgen/start_site.h"

// Puts one there if it fits. A solid is first lined up with the grid.
bool planting_place(World *world, KindId id, Vec2 point, float yaw);

// False if it is cancelled.
bool planting_cover_island(World *world, const IslandPlan *plan, const StartSite *start,
                           Meter meter);
