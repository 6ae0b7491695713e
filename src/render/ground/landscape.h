// Draws the terrain and the water in chunks, which are culled, and coarser with distance.
#pragma once

#include "render/ground/clusters.h"

typedef struct Chunk {
    ClusteredMesh ground, cover, water;
    int step; // that the meshes were made with; 0 before the first
    uint32_t revision;
    uint32_t tillage, buildings_revision; // see ground_paint_tillage; and when that was last found
    float low, high;
} Chunk;

typedef struct ChunkInView {
    const Chunk *chunk;
    float distance;
} ChunkInView;

typedef struct Landscape {
    GLuint ground_program, water_program, distant_water_program;
    Chunk *chunks;
    int across, down;
    int lushness; // set by its owner
    ClusteredMesh ocean;
    ARRAY(ChunkInView) in_view;
    Triangles scratch;
} Landscape;

// Its owner loads `ground_program`.
bool landscape_init(Landscape *landscape, const Terrain *terrain, const char *game_folder,
                    Error *error);
void landscape_free(Landscape *landscape);

// Starts afresh on another terrain.
void landscape_change_terrain(Landscape *landscape, const Terrain *terrain);

// Chooses the chunks in view, and remakes those that have changed. Within `fine_distance` every
// cell is drawn.
void landscape_update(Landscape *landscape, const View *view, float fine_distance, float furthest);

void landscape_draw_ground(const Landscape *landscape, const View *view, float fine_distance);
void landscape_draw_water(const Landscape *landscape, const View *view, vec3s sun);
