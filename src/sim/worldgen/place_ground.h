// Shapes the ground of a place: its own profile within its radius, and round that a skirt that
// slopes to the land as it was, gently enough to walk.
#pragma once

#include "sim/data/world.h"

#define SKIRT_WIDTH 8.0f
#define SKIRT_SLOPE 0.62f

// Where and how a place is to lie.
typedef struct PlaceFrame {
    int section;
    Vec2 centre; // of a cell
    int side;    // that its entrance is on
    float base;  // the height that its profile is measured from
} PlaceFrame;

// The base that suits the ground round a point.
float place_ground_base(const Terrain *terrain, const PlaceSettings *settings, Vec2 centre);

// How far above the base its ground is at its radius.
float place_ground_edge(const PlaceSettings *settings);

void place_ground_shape(World *world, const PlaceFrame *frame, Random *random);

// Brings the biomes into line with that, and lays its `soil`. Only for a world that has yet to run,
// as no snapshot keeps them.
void place_ground_paint(World *world, const PlaceFrame *frame);
