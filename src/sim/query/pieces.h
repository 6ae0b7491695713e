// The buildings that stand in a world, and the spaces that they stand in.
#pragma once

#include "sim/data/world.h"

#define HANGING_HEIGHT 1.5f // of the bottom of what hangs on a wall

CellSlot cell_slot_of(const Kind *kind);

// The building there, or nobody. A change of config can leave two with one place, and then it is
// the older.
Entity piece_in(const World *world, Space space, CellSlot slot);

// On the ground floor.
static inline Entity piece_at(const World *world, Cell cell, CellSlot slot)
{
    return piece_in(world, (Space){cell, 0}, slot);
}

// Of the piece that stands there, or null.
const Kind *kind_standing_in(const World *world, Space space);

// That of the foot of stairs.
static inline Space space_of(const World *world, Entity piece)
{
    return (Space){cell_at(flat(position_of(world, piece))),
                   HAS(world, Level, piece) ? GET(world, Level, piece)->number : 0};
}

static inline int side_faced_by(const World *world, Entity piece)
{
    return side_faced(GET(world, Body, piece)->yaw);
}

// The space that someone with their feet at a point is in.
Space space_at(const World *world, vec3s feet);

// Adds every building of a kind, or of one that descends from it, whose cell is within a range.
void pieces_list_near(const World *world, KindId kind, Vec2 centre, float range, Entities *pieces);

static inline const Form *form_of(const World *world, Entity piece)
{
    return &world->fixtures->fitted.items[piece.slot].form;
}

// Each of these takes null, and is then false.
static inline bool has_shape(const Kind *kind, Shape shape)
{
    return kind && kind->role == ROLE_BUILDING && kind->building.shape == shape;
}

// A wall, a window, a door or a gate.
static inline bool is_walling(const Kind *kind)
{
    return has_shape(kind, SHAPE_WALL) || has_shape(kind, SHAPE_WINDOW);
}

// A window, a door or a gate.
static inline bool is_opening(const Kind *kind)
{
    return has_shape(kind, SHAPE_WINDOW) || (kind && kind->building.purpose == PURPOSE_DOOR);
}

// It holds up what is above it.
static inline bool is_bearer(const Kind *kind)
{
    return is_walling(kind) || has_shape(kind, SHAPE_POST);
}

// It joins its neighbours from the middle of its cell.
static inline bool is_upright(const Kind *kind)
{
    return is_bearer(kind) || has_shape(kind, SHAPE_FENCE);
}

// It is a cylinder to what meets it, as a rock is, and stands only on the ground.
static inline bool is_round(const Kind *kind)
{
    return kind->solid && (kind->role == ROLE_PROP || has_shape(kind, SHAPE_LOOSE) ||
                           (has_shape(kind, SHAPE_FURNITURE) && kind->radius > 0.5f));
}

// Nobody can be where it is.
static inline bool is_obstacle(const Kind *kind)
{
    return is_upright(kind) || has_shape(kind, SHAPE_STAIRS) || kind->solid;
}

// How many cells it takes up, from its own in the way that it faces.
static inline int cells_taken(const Kind *kind)
{
    return has_shape(kind, SHAPE_STAIRS) ? clamp_int((int)ceilf(kind->height), 1, (int)LEVEL_HEIGHT)
                                         : 1;
}

// The cell at the head of stairs; of any other piece, its own.
static inline Cell last_cell_of(const World *world, Entity piece)
{
    return cell_to_side(space_of(world, piece).cell, side_faced_by(world, piece),
                        cells_taken(kind_of(world, piece)) - 1);
}

// True if it comes up through the floor above.
static inline bool needs_hatch(const Kind *kind)
{
    return (has_shape(kind, SHAPE_STAIRS) || has_shape(kind, SHAPE_LADDER)) &&
           kind->height > LEVEL_HEIGHT - 1;
}

static inline bool is_on_bare_ground(const World *world, Space space)
{
    return space.level == 0 && !piece_in(world, space, CELL_SLOT_FLOOR).id;
}

static inline bool is_map_wall(const World *world, Space space)
{
    return space.level == 0 && terrain_flags(world->terrain, space.cell) & CELL_WALL;
}

// The ladder that someone with their feet at a point is on, or at the foot of; or nobody.
Entity ladder_at(const World *world, vec3s feet);

// True if a creature has struck it within the last few seconds.
bool is_under_attack(const World *world, Entity piece);

enum { MOST_LEAVES = 5 };

// A door, and those of its kind in line with it that are as open or shut as it is. Returns how
// many.
int door_leaves(const World *world, Entity door, Entity leaves[MOST_LEAVES]);

// True if someone is in the way of closing them.
bool doorway_is_occupied(const World *world, Entity door);

// True if it is valid UTF-8, with no control characters.
bool is_fit_for_sign(const char *text);

// True if a roof or a floor is over a point.
bool is_covered(const World *world, vec3s point);

// True while a building burns.
bool is_burning(const World *world, Entity building);

// True if it is alive, and its body reaches into the cell.
bool stands_in(const World *world, Entity entity, Cell cell);

// A player or a living creature who is in a cell between two heights, or nobody. `first` is named
// before any other.
Entity body_in(const World *world, Cell cell, HeightRange heights, Entity first);
