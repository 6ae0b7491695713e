// Where the cores of a player's fallen companions lie.
#pragma once

#include "ui/words/titles.h"

typedef struct LostCore {
    Entity drop;
    Title label; // such as "Pebble's core"
} LostCore;

typedef ARRAY(LostCore) LostCores;

LostCores lost_cores_of(const World *world, Entity player);
