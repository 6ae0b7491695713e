// The small things that are drawn all over a region's ground, and are no part of the simulation.
#pragma once

#include "render/mesh.h"
#include "sim/read_world.h"

// From 0 to 1 in the clumps, a few metres across, where cover grows thick and the ground is dark.
float ground_cover_clump(Vec2 point);

// Adds the plant or crystal of that number in a cell, if the cell has one.
void ground_cover_add_tuft(Triangles *triangles, const Terrain *terrain,
                           const RegionSettings *region, Cell cell, int index);

// What grows on a deep bed, in any region, for a diver to see.
void ground_cover_add_weed(Triangles *triangles, const Terrain *terrain, Cell cell);

void ground_cover_add_pebbles(Triangles *triangles, const Terrain *terrain,
                              const RegionSettings *region, Cell cell);

// Adds whatever glowing crack crosses a facet of the ground that is `size` metres across.
void ground_cover_add_crack(Triangles *triangles, const RegionSettings *region,
                            const vec3s corners[3], Colour ground, float size);
