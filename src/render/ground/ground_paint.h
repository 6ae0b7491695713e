// The colours of one chunk of ground: turf, rock and soil, and the shade that is painted on them.
#pragma once

#include "config/region_lookup.h"
#include "core/random.h"
#include "render/mesh.h"
#include "sim/read_world.h"

// A few cells are averaged, so that one biome shades into the next and not along the grid.
enum { BLEND_TAPS = 7 };
extern const Vec2 blend_taps[BLEND_TAPS];

enum { CHUNK_CORNERS = CHUNK_SIZE + 1 };

typedef struct GroundPaint {
    const Terrain *terrain;
    Area cells;
    int step; // the side of each square, in cells
    RegionTable regions;
    float shade[CHUNK_CORNERS][CHUNK_CORNERS]; // from 0 in the open to 1 under a tree
    float clump[CHUNK_CORNERS][CHUNK_CORNERS]; // and to 1 where the cover is thickest
    float soil[CHUNK_CORNERS][CHUNK_CORNERS];  // and to 1 where the turf has been taken
    bool is_trampled[CHUNK_SIZE][CHUNK_SIZE];  // by furniture, so that nothing grows in the cell
} GroundPaint;

void ground_paint_init(GroundPaint *paint, const World *world, Area cells, int step);

// Adds a facet of the ground, whose corners run anticlockwise.
void ground_paint_facet(const GroundPaint *paint, Triangles *triangles, vec3s a, vec3s b, vec3s c,
                        Random *random);

// Adds a cell's pebbles, and up to so many plants, in its shade.
void ground_paint_cover(const GroundPaint *paint, Triangles *triangles, Cell cell, int count);

// Of level ground in the open.
Colour ground_paint_turf(const GroundPaint *paint, Vec2 point);

// It changes with the plots and furniture in and beside some cells. A plot's soil is painted on the
// ground, and both keep the cover down.
uint32_t ground_paint_tillage(const World *world, Area cells);

static inline Random ground_paint_random(Cell cell, uint64_t purpose)
{
    return random_stream((uint64_t)cell.x * MAX_WORLD_SIZE + (uint64_t)cell.z, purpose);
}
