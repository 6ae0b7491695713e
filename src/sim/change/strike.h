// What comes of a player's tool, or its shot, meeting something: by the table of tools and tags.
#pragma once

#include "sim/query/aim.h"

// `force` multiplies the tool's damage and knock-back.
void strike_land(World *world, Entity who, KindId tool, Aim aim, float force);
