// Which props and buildings are in each cell, and the form that each building has taken. All of it
// follows from the entities: see sim/change/occupancy.h.
#pragma once

#include "ecs/ecs.h"
#include "terrain/terrain.h"

#define LEVEL_HEIGHT WALL_HEIGHT

// A cell at one level. Level 0 is the ground floor, however high its legs or footing are.
typedef struct Space {
    Cell cell;
    int level;
} Space;

// A space holds one piece of each.
typedef enum CellSlot {
    CELL_SLOT_FLOOR,
    CELL_SLOT_STANDING,
    CELL_SLOT_ROOF, // over it
    CELL_SLOT_RUG,
    CELL_SLOT_HUNG,
    CELL_SLOT_HATCH, // stairs or a ladder come up here, so it can have no floor
    CELL_SLOT_NONE,  // for props, and what takes up no space
} CellSlot;

// A cell's sides are numbered clockwise from north, so each is half of its direction. Any whole
// number will do.
enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDES };

static inline Cell direction_step(int direction)
{
    return direction_steps[turned(direction, 0)];
}

static inline Cell side_step(int side)
{
    return direction_step(2 * side);
}

static inline Cell cell_to_side(Cell from, int side, int steps)
{
    return cell_along(from, turned(2 * side, 0), steps);
}

static inline Vec2 side_direction(int side)
{
    return (Vec2){(float)side_step(side).x, (float)side_step(side).z};
}

// The side that a yaw is nearest to facing.
static inline int side_faced(float yaw)
{
    return floor_int(yaw / 90 + 0.5f) & (SIDES - 1);
}

static inline float side_yaw(int side)
{
    return 90 * (float)side;
}

static inline Space space_beside(Space space, Cell step)
{
    return (Space){{space.cell.x + step.x, space.cell.z + step.z}, space.level};
}

static inline Space space_to_side(Space space, int side)
{
    return space_beside(space, side_step(side));
}

static inline Space space_above(Space space, int levels)
{
    return (Space){space.cell, space.level + levels};
}

// How one side of a roof's cell ends.
typedef enum RoofEdge {
    EDGE_NONE, // the roof goes on
    EDGE_EAVE,
    EDGE_WIDE_EAVE, // which reaches over a wall in the next cell
    EDGE_GABLE,
    EDGE_ABUTMENT, // against the wall of a higher storey
} RoofEdge;

// How a piece has fitted itself to the ground and to its neighbours.
typedef struct Form {
    float foot, head; // how low and how high it reaches; of a roof, the top of the walls beneath
    float threshold;  // of a door
    uint8_t arms;     // a bit for each way in which a wall goes out from the middle; of a roof, the
                      // gable's beneath it
    uint8_t rails;    // the same for fences
    uint8_t filled;   // a bit for each diagonal way in which the quarter of the cell is solid wall
    bool runs_north;  // of a door or a window
    bool has_leg;     // of a raised ground floor
    bool leans;       // of a roof, against a higher storey
    uint8_t edges[SIDES]; // each a RoofEdge
    float reach[SIDES];   // from the middle of a floor's or a roof's cell, to each edge
    float heights[3][3];  // of a roof's top, by row and column, at each half cell
} Form;

// One cell of one fixture.
typedef struct Claim {
    Entity entity;
    int32_t next; // 0 ends the list
    int16_t x, z;
    uint8_t level, slot;
} Claim;

// What is kept for each building.
typedef struct Fitted {
    Form form;
    Area touched;  // by its blocks
    bool is_stale; // it is waiting to be formed again
    bool is_seen;  // by the search for those that are stale
} Fitted;

// Whatever draws buildings does so by squares of this many cells.
enum { PATCH_SIZE = 8 };

typedef struct FixtureIndex {
    int32_t *firsts; // of the lists, which cells far apart share
    ARRAY(Claim) claims;
    int32_t free_claim;
    ARRAY(Fitted) fitted; // by the entity's slot
    ARRAY(Space) changed; // since the forms last caught up
    float widest;         // radius that any fixture has had, but for solids
    int patches_across;
    uint32_t *patch_revisions; // counts the changes to the look of each patch's buildings
} FixtureIndex;

FixtureIndex *fixture_index_new(const Terrain *terrain);
void fixture_index_free(FixtureIndex *index);

// The cell must be on the map.
void fixture_index_add(FixtureIndex *index, Entity entity, Space space, CellSlot slot);

// Takes away all that an entity has in a cell.
void fixture_index_remove(FixtureIndex *index, Entity entity, Cell cell);

// Makes room for a building's, if need be.
Fitted *fixture_index_fitted(FixtureIndex *index, Entity entity);

// Notes that a building in a cell looks different.
void fixture_index_touch(FixtureIndex *index, Cell cell);

enum { FIXTURE_LISTS_ACROSS = 512 };

static inline int fixture_list_of(Cell cell)
{
    return (cell.z & (FIXTURE_LISTS_ACROSS - 1)) * FIXTURE_LISTS_ACROSS +
           (cell.x & (FIXTURE_LISTS_ACROSS - 1));
}

// The first claim on a cell from that one on, or null.
static inline const Claim *claim_from(const FixtureIndex *index, int32_t number, Cell cell)
{
    for (; number; number = index->claims.items[number].next)
        if (index->claims.items[number].x == cell.x && index->claims.items[number].z == cell.z)
            return &index->claims.items[number];
    return NULL;
}

// Loops over the claims on any cell, newest entity first.
#define CLAIMS_EACH(claim, index, cell)                                                            \
    for (const Claim *claim = claim_from(index, (index)->firsts[fixture_list_of(cell)], cell);     \
         claim; (claim) = claim_from(index, (claim)->next, cell))
