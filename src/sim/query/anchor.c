#include "sim/query/anchor.h"

#include "sim/query/anatomy.h"
#include "sim/query/blocks.h"
#include "sim/query/builder_sight.h"
#include "sim/query/sites.h"
#include "sim/query/support.h"

#define TOP_BAND 0.6f // of a wall: to aim there is to aim at what would stand on it

// Its yaw is left for anchor_find to choose.
static Anchor anchored(Space space)
{
    return (Anchor){.is_found = true, .space = space, .yaw = NAN};
}

static Anchor replacing(Space space)
{
    Anchor anchor = anchored(space);
    anchor.replaces = true;
    return anchor;
}

static Anchor facing(Anchor anchor, int side)
{
    anchor.yaw = side_yaw(side);
    return anchor;
}

// Stairs whose last cell is in a space of the level that they lead to, and which rise towards a
// side.
static Anchor stairs_up_to(const Kind *kind, Space last, int side)
{
    const Cell foot = cell_to_side(last.cell, side, 1 - cells_taken(kind));
    return facing(anchored((Space){foot, max_int(last.level - needs_hatch(kind), 0)}), side);
}

// The nearest free space for another floor or roof, on from one in the way that the player faces,
// and short of a wall.
static Anchor next_free(const Sight *sight, Space space)
{
    enum { FURTHEST = 4 };
    for (int steps = 1; steps <= FURTHEST; steps++) {
        const Space next = {cell_to_side(space.cell, sight->facing, steps), space.level};
        if (!piece_in(sight->world, next, cell_slot_of(sight->kind)).id)
            return anchored(next);
        if (is_walling(kind_standing_in(sight->world, next)))
            break;
    }
    return anchored(space);
}

static Anchor at_wall_side(const Sight *sight, Space wall, int side)
{
    const World *world = sight->world;
    const Kind *kind = sight->kind;
    const Kind *aimed = kind_of(world, sight->piece);
    const Space near = space_to_side(wall, side);
    const float up = sight->point.y - position_of(world, sight->piece).y;

    const bool is_loaded = piece_in(world, space_above(wall, 1), CELL_SLOT_FLOOR).id ||
                           kind_standing_in(world, space_above(wall, 1));
    if (has_shape(kind, SHAPE_ROOF) && wall.level > 0 && up < LEVEL_HEIGHT / 3 &&
        !piece_in(world, near, CELL_SLOT_FLOOR).id)
        return anchored(space_above(near, -1));
    if (has_shape(kind, SHAPE_ROOF))
        return anchored(is_loaded || piece_in(world, wall, CELL_SLOT_ROOF).id ? near : wall);
    if (has_shape(kind, SHAPE_FLOOR) && up > LEVEL_HEIGHT / 2)
        return anchored(space_above(
            piece_in(world, space_above(wall, 1), CELL_SLOT_FLOOR).id ? near : wall, 1));
    if (is_upright(kind) && is_bearer(aimed) && !is_opening(kind) && !is_loaded &&
        sight->point.y >
            form_of(world, sight->piece)->head - (is_bearer(kind) ? TOP_BAND : LEVEL_HEIGHT / 2))
        return anchored(space_above(wall, 1));
    if (can_replace(kind, aimed) || (is_opening(kind) && kind == aimed))
        return replacing(wall);
    if (has_shape(kind, SHAPE_STAIRS))
        return stairs_up_to(kind, space_above(near, needs_hatch(kind)), side + 2);
    return is_upright(kind) ? anchored(near) : facing(anchored(near), side);
}

static Anchor at_upright(const Sight *sight, Space space)
{
    const Kind *aimed = kind_of(sight->world, sight->piece);
    if (sight->normal.y > 0.5f && is_bearer(aimed))
        return anchored(space_above(space, !has_shape(sight->kind, SHAPE_ROOF)));
    const Form *form = form_of(sight->world, sight->piece);
    int side =
        fabsf(sight->normal.y) > 0.5f ? sight->facing + 2 : side_faced(yaw_of(flat(sight->normal)));
    // A window's jamb or a doorway's head counts as the face of its wall.
    if (is_walling(aimed) && kind_standing_in(sight->world, space_to_side(space, side)) &&
        side % 2 != form->runs_north) {
        const Vec2 back = vec2_sub(flat(sight->eye), cell_centre(space.cell));
        side = vec2_dot(back, side_direction(side + 1)) > 0 ? side + 1 : side + 3;
    }
    return at_wall_side(sight, space, side);
}

static Anchor at_floor(const Sight *sight, Space space)
{
    const Kind *kind = sight->kind;
    const bool is_floor = has_shape(kind, SHAPE_FLOOR);
    if (fabsf(sight->normal.y) < 0.5f) {
        const int side = side_faced(yaw_of(flat(sight->normal)));
        const Space next = space_to_side(space, side);
        if (has_shape(kind, SHAPE_STAIRS))
            return stairs_up_to(kind, next, side + 2);
        if (is_upright(kind))
            return anchored(space);
        return is_floor ? anchored(next)
                        : facing(anchored((Space){next.cell, max_int(next.level - 1, 0)}), side);
    }
    if (is_floor)
        return can_replace(kind, kind_of(sight->world, sight->piece)) ? replacing(space)
                                                                      : next_free(sight, space);
    // A floor reaches into the cell of a wall, where only another wall could go.
    Space aimed = {cell_at(flat(sight->point)), max_int(space.level - (sight->normal.y < 0), 0)};
    if (!is_walling(kind_standing_in(sight->world, aimed)) || has_shape(kind, SHAPE_ROOF))
        return anchored(aimed);
    const Vec2 offset = vec2_sub(flat(sight->point), cell_centre(aimed.cell));
    const bool runs_north =
        form_of(sight->world, piece_in(sight->world, aimed, CELL_SLOT_STANDING))->runs_north;
    const int side = side_faced(yaw_of(runs_north ? (Vec2){offset.x, 0} : (Vec2){0, offset.z}));
    return is_upright(kind) ? anchored(aimed) : facing(anchored(space_to_side(aimed, side)), side);
}

// More stairs go on from either end, and a floor from the head. Out of doors they are all on
// the ground floor, and have legs, unless the flight leads to a storey.
static Anchor on_from_flight(const Sight *sight, Entity flight, bool downwards)
{
    const World *world = sight->world;
    const Space foot = space_of(world, flight);
    const Kind *aimed = kind_of(world, flight);
    const int side = side_faced_by(world, flight);
    const float base = position_of(world, flight).y;
    if (has_shape(sight->kind, SHAPE_STAIRS) && downwards)
        return stairs_up_to(sight->kind, space_to_side(foot, side + 2), side);
    const Space beyond = {cell_to_side(foot.cell, side, cells_taken(aimed)), foot.level};
    const Support storey = support_over(world, beyond, base + LEVEL_HEIGHT);
    const bool leads_to_storey =
        !is_on_bare_ground(world, foot) ||
        (storey.strength > 0 && fabsf(storey.height - base - LEVEL_HEIGHT) < TOP_BAND);
    return facing(anchored(space_above(beyond, needs_hatch(aimed) && leads_to_storey)), side);
}

static bool can_go_on_from(const Kind *kind, const Kind *flight)
{
    return has_shape(flight, SHAPE_STAIRS) &&
           (has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_STAIRS));
}

static Entity flight_at(const Sight *sight, vec3s feet)
{
    for (int steps = 0; steps <= 1; steps++)
        CLAIMS_EACH (claim, sight->world->fixtures,
                     cell_to_side(cell_at(flat(feet)), sight->facing, steps))
            if (can_go_on_from(sight->kind, kind_of(sight->world, claim->entity)) &&
                fabsf(middle_of(sight->world, claim->entity).y - feet.y) <
                    LEVEL_HEIGHT / 2 + TOP_BAND)
                return claim->entity;
    return NOBODY;
}

// For one who stands on a flight or just before it, and looks along it into the open air.
static Anchor off_flight(const Sight *sight, vec3s feet)
{
    const Entity flight = flight_at(sight, feet);
    if (!flight.id || sight->distance <= sight->range)
        return (Anchor){0};
    const int turn = sight->facing - side_faced_by(sight->world, flight);
    return turn % 2 == 0 ? on_from_flight(sight, flight, turn != 0) : (Anchor){0};
}

static Anchor at_piece(const Sight *sight)
{
    const Kind *aimed = kind_of(sight->world, sight->piece);
    const Space space = space_of(sight->world, sight->piece);
    if (is_upgrade(sight->kind))
        return replacing(space);
    if (is_upright(aimed))
        return at_upright(sight, space);
    if (has_shape(aimed, SHAPE_FLOOR))
        return at_floor(sight, space);
    if (has_shape(aimed, SHAPE_ROOF) && has_shape(sight->kind, SHAPE_ROOF))
        return can_replace(sight->kind, aimed) ? replacing(space) : next_free(sight, space);
    if (has_shape(aimed, SHAPE_ROOF))
        return anchored(space_above(space, 1));
    if (has_shape(aimed, SHAPE_LADDER) && has_shape(sight->kind, SHAPE_LADDER)) {
        Space top = space;
        while (has_shape(kind_standing_in(sight->world, top), SHAPE_LADDER))
            top.level++;
        return facing(anchored(top), side_faced_by(sight->world, sight->piece));
    }
    if (can_go_on_from(sight->kind, aimed))
        return on_from_flight(sight, sight->piece,
                              sight->point.y < middle_of(sight->world, sight->piece).y);
    const bool shares_cell = cell_slot_of(sight->kind) != CELL_SLOT_STANDING;
    return anchored(shares_cell
                        ? space
                        : (Space){cell_at(flat(sight_point(sight, sight->distance - SIGHT_SKIN))),
                                  space.level});
}

// Floors and roofs also go where the line of sight crosses the height of the ceiling, or goes down
// past the edge of the floor underfoot.
static Anchor in_the_air(const Sight *sight, vec3s feet, float *distance)
{
    const World *world = sight->world;
    const Kind *kind = sight->kind;
    const bool is_floor = has_shape(kind, SHAPE_FLOOR);
    const bool looks_up = sight->direction.y > 0;
    const Space own = space_at(world, feet);
    *distance = sight_to_height(sight, feet.y + (looks_up ? LEVEL_HEIGHT : 0));
    if (*distance > min_float(sight->distance - SIGHT_SKIN, sight->range))
        return (Anchor){0};
    const Space space = {cell_at(flat(sight_point(sight, *distance))),
                         own.level + (looks_up && is_floor)};
    if (looks_up) {
        const bool is_free = !sight->piece.id || (!is_upright(kind_of(world, sight->piece)) &&
                                                  !piece_in(world, space, cell_slot_of(kind)).id);
        return (is_floor || has_shape(kind, SHAPE_ROOF)) && is_free ? anchored(space) : (Anchor){0};
    }
    if (piece_in(world, space, CELL_SLOT_FLOOR).id)
        return (Anchor){0};
    for (int turn = 0; turn < SIDES; turn++) {
        const int side = sight->facing + 2 + turn;
        if (!piece_in(world, space_to_side(space, side), CELL_SLOT_FLOOR).id)
            continue;
        if (has_shape(kind, SHAPE_STAIRS) && sight->point.y < feet.y - TOP_BAND &&
            !has_shape(kind_standing_in(world, space_above(space, -(space.level > 0))),
                       SHAPE_STAIRS))
            return stairs_up_to(kind, space, side);
        if (is_floor)
            return anchored(space);
    }
    return is_floor && own.level > 0 ? anchored(space) : (Anchor){0};
}

static float plain_furniture_size(const Kind *kind)
{
    return has_shape(kind, SHAPE_FURNITURE) && kind->building.purpose == PURPOSE_NONE &&
                   kind->item.flame == 0
               ? kind->radius * thickness_of(kind)
               : 0;
}

// Stairs rise away from the builder. A seat faces a table, as any plain furniture does a larger
// piece beside it. All else faces the builder.
static int side_to_face(const Sight *sight, Space space)
{
    const float size = plain_furniture_size(sight->kind);
    for (int turn = 0; turn < SIDES && size > 0; turn++) {
        const int side = sight->facing + turn;
        if (plain_furniture_size(kind_standing_in(sight->world, space_to_side(space, side))) > size)
            return side;
    }
    return sight->facing + (has_shape(sight->kind, SHAPE_STAIRS) ? 0 : 2);
}

// On open ground a roof goes over what the crosshair meets, and anything else on the near side of
// that.
Anchor anchor_find(const World *world, Entity who, const Kind *kind)
{
    const Sight sight = sight_of(world, who, kind, kind_of(world, who)->survival.build_range);
    float distance = 0;
    Anchor anchor = off_flight(&sight, position_of(world, who));
    if (!anchor.is_found)
        anchor = in_the_air(&sight, position_of(world, who), &distance);
    if (!anchor.is_found && sight.distance <= sight.range) {
        distance = sight.distance;
        const vec3s beside = sight_point(
            &sight, distance + (has_shape(kind, SHAPE_ROOF) ? SIGHT_SKIN : -SIGHT_SKIN));
        anchor = sight.piece.id ? at_piece(&sight) : anchored((Space){cell_at(flat(beside)), 0});
        anchor.is_on_ground = !sight.piece.id;
    }
    if (!anchor.is_found)
        return anchor;
    const float yaw = isnan(anchor.yaw) ? side_yaw(side_to_face(&sight, anchor.space)) : anchor.yaw;
    anchor.yaw = angle_wrap(yaw + 90 * (float)GET(world, Player, who)->quarter_turns);
    anchor.aim_height = sight_point(&sight, distance).y;
    return anchor;
}
