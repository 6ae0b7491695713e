// The spots that a line of a layout stands for, in its place's own frame.
#pragma once

#include "config/place_parser.h"
#include "core/maths.h"
#include "core/random.h"

typedef struct Spot {
    Vec2 point;   // X across, and Z towards the entrance
    float facing; // in degrees from that way, towards X
    float room;   // that whatever has been put there takes up
} Spot;

typedef ARRAY(Spot) Spots;

// A scatter keeps `room` from those that are `taken`, and out of the way in.
Spots formation_spots(const LayoutPart *part, float room, const Spots *taken, Random *random);
