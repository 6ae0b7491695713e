// Navigation over one terrain: a map for each class of body, made when first asked for and repaired
// as cells change. All of it follows from the terrain, so none of it is simulation state.
//
// Threads may use the maps that have been made, each with a Search of its own.
#pragma once

#include "nav/regions.h"
#include "nav/search.h"

typedef struct NavMap {
    Grid grid;
    Regions regions;
    JumpTable table;
    int64_t searched; // work, since the grid last changed
} NavMap;

typedef struct Nav {
    Terrain *terrain;
    NavMap *maps[BODY_CLASSES];
} Nav;

Nav *nav_new(Terrain *terrain);
void nav_free(Nav *nav);

// Catches up with the terrain's changed cells. Returns a bit for each class whose grid has changed.
uint32_t nav_repair(Nav *nav);

// Makes the map for a class of body.
const NavMap *nav_make_map(Nav *nav, BodyClass body);

// The map for a class of body, which is made if need be.
static inline const NavMap *nav_map(Nav *nav, BodyClass body)
{
    const NavMap *map = nav->maps[body_class_index(body)];
    return map ? map : nav_make_map(nav, body);
}

// Notes the work of searches on a map. Once they have cost as much as its jump table would, each
// call builds part of that, if there is memory to spare.
void nav_note_searches(Nav *nav, BodyClass body, int work);

// The shortest path between two nodes, valid until the next search, or null if there is none.
const Path *nav_path(Search *search, const NavMap *map, Cell from, Cell to);

// NO_REGION for a node that is closed or off the map.
static inline Region nav_region(const NavMap *map, Cell cell)
{
    return regions_at(&map->regions, &map->grid, cell);
}

// The open node that a body at `point` starts from: a body can stand closer to a rock than a node
// can. False if it is wedged where its class has no node.
bool nav_start(const Nav *nav, const NavMap *map, Vec2 point, Cell *start);

// The same, but only a node that a body of that radius can get to between rocks and trunks. That is
// slower, so it is for one that has got nowhere.
bool nav_start_wedged(const Nav *nav, const NavMap *map, Vec2 point, float radius, Cell *start);

// The node nearest to `goal` that can be reached from the open node `start`, or one nearly as near.
Cell nav_approach(const NavMap *map, Cell start, Vec2 goal);
