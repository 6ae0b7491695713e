// What presentation may know of any entity: its components and events, its size, and its place.
#pragma once

#include "sim/data/inventory.h"
#include "sim/data/world.h"
#include "sim/query/anatomy.h"
#include "sim/query/assault.h"
#include "sim/query/blocks.h"
#include "sim/query/combat.h"
#include "sim/query/defences.h"
#include "sim/query/farming.h"
#include "sim/query/hazards.h"
#include "sim/query/pieces.h"
#include "sim/query/players.h"
#include "sim/query/roofs.h"
#include "sim/query/support.h"
#include "sim/query/swing.h"
