// Where a piece would stand in a space, and why it could not. Building by hand, `spawn` and `fill`
// all ask here.
#pragma once

#include "sim/query/forms.h"

typedef ARRAY(Cell) Cells;

// What is wanted of all the pieces that go up at one go.
typedef struct Layout {
    const Kind *kind;
    int level;
    float yaw;
    float datum;      // the height that they keep to where they can: see layout_datum
    bool replaces;    // others of their sort
    bool lifts_roofs; // that are where a floor would go
    bool hugs_walls;  // furniture is pushed against those behind and beside it
} Layout;

typedef struct Site {
    PlacedPiece piece;
    Entity replaced;       // or nobody
    float strength;        // of its support
    const char *objection; // null if it can be built. The lack of support is none
} Site;

typedef ARRAY(Site) Sites;

// The height for pieces in those cells: that of what they adjoin, but for `ignored`, or else one
// that clears the ground under them all.
float layout_datum(const World *world, const Layout *layout, const Cells *cells, Entity ignored);

Site site_in(const World *world, const Layout *layout, Cell cell);

// For a single piece, which finds its own datum.
Site site_alone(const World *world, Layout layout, Cell cell);

// A quick look, which goes by neither heights nor neighbours.
bool space_could_take(const World *world, const Kind *kind, Space space);

// A roof that is asked for one level above the walls of an area is meant for those walls.
int level_meant(const World *world, const Kind *kind, Area area, int level);

// True if the first can take the place of the second.
bool can_replace(const Kind *kind, const Kind *old);

// True for a piece that `upgrades` another, and so can be built nowhere else.
static inline bool is_upgrade(const Kind *kind)
{
    return !name_equal(kind->building.upgrades, "none");
}

// The piece that it upgrades, or NO_SECTION.
static inline KindId upgraded_by(const Config *config, const Kind *kind)
{
    return config_find_kind(config, kind->building.upgrades, FOR_BUILDINGS);
}

// Turns a layout's back to a wall beside the cell, unless it has one behind it or there is none.
void layout_back_to_wall(const World *world, Layout *layout, Cell cell);

// Adds the cells of a rectangle, or of its border, row by row.
void cells_add_area(Cells *cells, Area area, bool hollow);
