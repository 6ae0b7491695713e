// Navigation over one terrain: a map for each class of body, made when first asked for and repaired
// as cells change. All of it follows from the terrain, so none of it is simulation state.
#pragma once

#include "nav/regions.h"
#include "nav/search.h"

typedef struct NavMap {
    Grid grid;
    Regions regions;
    Jumps jumps;
} NavMap;

typedef struct Nav {
    Terrain *terrain;
    NavMap *maps[BODY_CLASSES];
    Search *search;
} Nav;

Nav *nav_new(Terrain *terrain);
void nav_free(Nav *nav);

// Catches up with the terrain's changed cells.
void nav_repair(Nav *nav);

// The map for a class of body, valid until the next repair.
const NavMap *nav_map(Nav *nav, BodyClass body);

// The shortest path between two nodes, valid until the next search, or null if there is none.
const Path *nav_path(Nav *nav, const NavMap *map, Cell from, Cell to);

// NO_REGION for a node that is closed or off the map.
static inline Region nav_region(const NavMap *map, Cell cell)
{
    return grid_contains(&map->grid, cell) ? regions_at(&map->regions, grid_node(&map->grid, cell))
                                           : NO_REGION;
}

// The open node that a body at `point` starts from: a body can stand closer to a rock than a node
// can. False if it is wedged where its class has no node.
bool nav_start(const Nav *nav, const NavMap *map, Vec2 point, Cell *start);

// The same, but only a node that a body of that radius can get to between rocks and trunks. That is
// slower, so it is for one that has got nowhere.
bool nav_start_wedged(const Nav *nav, const NavMap *map, Vec2 point, float radius, Cell *start);

// The node nearest to `goal` that can be reached from the open node `start`, or one nearly as near.
Cell nav_approach(const NavMap *map, Cell start, Vec2 goal);
