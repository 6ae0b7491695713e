// What presentation may know of one player: what they hold and aim at, and what their keys would
// do.
#pragma once

#include "sim/data/order.h"
#include "sim/query/aim.h"
#include "sim/query/beacon.h"
#include "sim/query/beds.h"
#include "sim/query/building.h"
#include "sim/query/craft.h"
#include "sim/query/fishing.h"
#include "sim/query/hints.h"
#include "sim/query/lost_packs.h"
#include "sim/query/party.h"
#include "sim/query/player.h"
#include "sim/query/revival.h"
#include "sim/query/rooms.h"
#include "sim/query/sightings.h"
#include "sim/query/use.h"
#include "sim/read_world.h"
