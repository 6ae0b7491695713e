#include "sim/query/support.h"

#include "sim/query/anatomy.h"

enum { MAP_WALL_SPAN = 3 };

#define HAIR 0.05f

static const Support grounded = {.strength = 1};

static Support bearer_in(const World *world, Space space, int distance)
{
    const Entity piece = piece_in(world, space, CELL_SLOT_STANDING);
    const bool is_built = piece.id && is_bearer(kind_of(world, piece));
    if (!is_built && !is_map_wall(world, space))
        return (Support){0};
    const int span = is_built ? kind_of(world, piece)->building.span : MAP_WALL_SPAN;
    const float base = is_built ? position_of(world, piece).y
                                : terrain_base_height(world->terrain, cell_centre(space.cell));
    return (Support){positive_part(1 - (float)distance / (float)(span + 1)),
                     is_built ? piece : NOBODY, base + LEVEL_HEIGHT};
}

// Of those that are as near, the stronger, and then the higher.
Support support_over(const World *world, Space space, float height)
{
    Support best = {0};
    for (int ring = 0; ring <= WIDEST_SPAN && best.strength == 0; ring++)
        for (int z = -ring; z <= ring; z++)
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
                const Support one = bearer_in(world, space_beside(space, (Cell){x, z}), ring);
                // False for a height of NAN.
                const bool is_out_of_reach = fabsf(one.height - height) > LEVEL_HEIGHT;
                if (one.strength > 0 && !is_out_of_reach &&
                    (one.strength > best.strength ||
                     (one.strength == best.strength && one.height > best.height)))
                    best = one;
            }
    return best;
}

static Support floor_under(const World *world, Space space)
{
    const Entity floor = piece_in(world, space, CELL_SLOT_FLOOR);
    if (!floor.id)
        return (Support){0};
    const float strength =
        space.level == 0
            ? 1
            : support_over(world, space_above(space, -1), position_of(world, floor).y).strength;
    return (Support){.strength = max_float(strength, 1.0f / (WIDEST_SPAN + 1)), .by = floor};
}

static Support like_in(const World *world, Space space, Shape shape)
{
    return has_shape(kind_standing_in(world, space), shape)
               ? (Support){.strength = 1, .by = piece_in(world, space, CELL_SLOT_STANDING)}
               : (Support){0};
}

static Support flight_ending_in(const World *world, Space space)
{
    const Support flight = like_in(world, space, SHAPE_STAIRS);
    return flight.by.id && needs_hatch(kind_of(world, flight.by)) &&
                   cell_equal(last_cell_of(world, flight.by), space.cell)
               ? flight
               : (Support){0};
}

// A ladder may stand on another, and stairs may start from the edge of a floor or the head of a
// flight.
static Support standing_support(const World *world, const PlacedPiece *piece)
{
    const Kind *kind = piece->kind;
    const Space space = piece->space;
    const bool is_stairs = has_shape(kind, SHAPE_STAIRS);
    if (space.level == 0 &&
        (is_bearer(kind) || is_stairs ||
         piece->position.y <= terrain_base_height(world->terrain, flat(piece->position)) + HAIR))
        return grounded;
    const Space below = space_above(space, -1);
    const Space behind = space_behind(piece);
    Support support = space.level > 0 ? bearer_in(world, below, 0) : (Support){0};
    if (support.strength == 0)
        support = floor_under(world, space);
    if (support.strength == 0 && has_shape(kind, SHAPE_LADDER))
        support = like_in(world, below, SHAPE_LADDER);
    if (support.strength == 0 && is_stairs)
        support = floor_under(world, behind);
    if (support.strength == 0 && is_stairs)
        support = flight_ending_in(world, space_above(behind, -1));
    return support;
}

Support support_of(const World *world, const PlacedPiece *piece)
{
    switch (cell_slot_of(piece->kind)) {
    case CELL_SLOT_FLOOR:
        return piece->space.level == 0
                   ? grounded
                   : support_over(world, space_above(piece->space, -1), piece->position.y);
    case CELL_SLOT_ROOF:
        return support_over(world, piece->space, piece->position.y);
    case CELL_SLOT_HUNG:
        return bearer_in(world, space_behind(piece), 0);
    case CELL_SLOT_STANDING:
    case CELL_SLOT_RUG:
        return standing_support(world, piece);
    default:
        return grounded;
    }
}

const char *support_wanted(const Kind *kind)
{
    if (has_shape(kind, SHAPE_ROOF))
        return "A roof needs a wall or a post close by";
    if (has_shape(kind, SHAPE_FLOOR))
        return "A floor up here needs a wall or a post close by, below it";
    return has_shape(kind, SHAPE_HUNG) ? "It hangs on a wall or a post"
                                       : "It needs a floor or a wall under it";
}

Entity support_under(const World *world, Entity body)
{
    const vec3s feet = position_of(world, body);
    const Block *block = collide_block_underfoot(
        world->terrain, climber_footprint(kind_of(world, body), feet.y), flat(feet));
    Entity piece = block ? ecs_in_slot(&world->ecs, block->slot) : NOBODY;
    const Entity ladder = ladder_at(world, feet);
    if (ladder.id)
        piece = ladder;
    while (piece.id) {
        const PlacedPiece placed = placed_of(world, piece);
        const Support support = support_of(world, &placed);
        if (!support.by.id)
            break;
        piece = support.by;
    }
    return piece;
}
