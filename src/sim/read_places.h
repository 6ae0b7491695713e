// What presentation may know of an island's places and traps, and of the pins on a player's map.
#pragma once

#include "sim/query/defences.h"
#include "sim/query/pins.h"
#include "sim/query/place_steps.h"
#include "sim/read_world.h"
