#include "sim/query/sites.h"

#include "sim/query/blocks.h"
#include "sim/query/earthworks.h"
#include "sim/query/heights.h"
#include "sim/query/support.h"

#define DEEPEST_WATER 2.0f // that legs or a footing can stand in

bool can_replace(const Kind *kind, const Kind *old)
{
    if (kind == old)
        return false;
    if (is_walling(kind))
        return is_walling(old);
    return kind->building.shape == old->building.shape &&
           (is_upright(kind) || has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF) ||
            has_shape(kind, SHAPE_RUG));
}

// How far a thing in the next cell can be pushed towards what stands there.
static float room_towards(const World *world, Space space, int side, bool to_posts)
{
    const Kind *kind = kind_standing_in(world, space_to_side(space, side));
    if (to_posts ? !is_bearer(kind) : !is_walling(kind) || kind->building.purpose == PURPOSE_DOOR)
        return 0;
    return 0.5f - thickness_of(kind) / 2;
}

static Vec2 place_in(const World *world, const Layout *layout, Space space)
{
    const float furthest = 0.49f; // so that it is still in its own cell
    const Kind *kind = layout->kind;
    const bool is_fixed_to_wall = has_shape(kind, SHAPE_HUNG) || has_shape(kind, SHAPE_LADDER);
    const bool hugs = layout->hugs_walls && has_shape(kind, SHAPE_FURNITURE) && !is_round(kind) &&
                      kind->building.purpose != PURPOSE_PLOT;
    const int back = side_faced(layout->yaw) + 2;
    Vec2 place = cell_centre(space.cell);
    for (int turn = -1; turn <= 1; turn++) {
        const float room = hugs || (is_fixed_to_wall && turn == 0)
                               ? room_towards(world, space, back + turn, is_fixed_to_wall)
                               : 0;
        const float slack = turn == 0 && kind->building.thickness > 0 ? 0 : 0.5f - kind->radius;
        if (room > 0)
            place =
                vec2_along(place, side_direction(back + turn), min_float(room + slack, furthest));
    }
    return place;
}

void layout_back_to_wall(const World *world, Layout *layout, Cell cell)
{
    static const int turns[] = {0, 1, -1, 2};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        const int side = side_faced(layout->yaw) + turns[i];
        const Space behind = space_to_side((Space){cell, layout->level}, side + 2);
        if (is_bearer(kind_standing_in(world, behind)) || is_map_wall(world, behind)) {
            layout->yaw = angle_wrap(side_yaw(side));
            return;
        }
    }
}

static const char *ground_objection(const World *world, const PlacedPiece *piece, Cell cell)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = piece->kind;
    const unsigned flags = terrain_flags(terrain, cell);
    const HeightRange ground = cell_extremes(terrain, cell);
    const bool has_footing =
        is_bearer(kind) || has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_STAIRS);
    const bool is_floored = piece_at(world, cell, CELL_SLOT_FLOOR).id;
    const bool is_furnished =
        has_shape(kind, SHAPE_FLOOR) && piece_at(world, cell, CELL_SLOT_STANDING).id;
    if (flags & CELL_WALL || (flags & CELL_SOLID && !is_furnished))
        return "Something is in the way";
    if (flags & CELL_POOL || (has_footing ? terrain->water_level - ground.low > DEEPEST_WATER
                                          : flags & CELL_DEEP && !is_floored))
        return "The water is too deep";
    if (has_footing ? piece->position.y - ground.low > LONGEST_LEGS
                    : flags & CELL_STEEP && !is_floored)
        return has_footing ? "It is too far above the ground" : "The ground is too steep";
    return NULL;
}

static const char *upstairs_objection(const World *world, const Layout *layout,
                                      const PlacedPiece *piece, Cell cell)
{
    const Terrain *terrain = world->terrain;
    const bool is_floor = has_shape(piece->kind, SHAPE_FLOOR);
    if (is_round(piece->kind))
        return "It is too big to stand upstairs";
    if (piece_in(world, (Space){cell, layout->level - 1}, CELL_SLOT_ROOF).id &&
        !(is_floor && layout->lifts_roofs))
        return "A roof is in the way";
    if (is_floor && piece_in(world, piece->space, CELL_SLOT_HATCH).id)
        return "Stairs or a ladder come up here";
    if (piece->position.y < terrain_base_height(terrain, cell_centre(cell)))
        return "The hillside is in the way";
    SOLIDS_EACH (link, terrain, cell)
        if (link->solid.top > piece->position.y)
            return "Something is in the way";
    return NULL;
}

// It also notes in the site which piece would be replaced.
static const char *cell_objection(const World *world, const Layout *layout, Site *site, Cell cell)
{
    const Kind *kind = layout->kind;
    const Space space = {cell, layout->level};
    const CellSlot slot = cell_slot_of(kind);
    if (!terrain_contains(world->terrain, cell))
        return "The world ends here";
    const Entity old = slot == CELL_SLOT_NONE ? NOBODY : piece_in(world, space, slot);
    if (old.id &&
        !(layout->replaces &&
          (is_upgrade(kind) ? GET(world, Body, old)->kind == upgraded_by(world->config, kind)
                            : can_replace(kind, kind_of(world, old)))))
        return "Something is already here";
    site->replaced = old;
    const Kind *over = kind_standing_in(world, space_above(space, 1));
    if (slot == CELL_SLOT_ROOF)
        return over || piece_in(world, space_above(space, 1), CELL_SLOT_FLOOR).id
                   ? "There is a storey over this"
                   : NULL;
    if (needs_hatch(kind) && over && over->building.shape != kind->building.shape)
        return "Something stands where it would come up";
    return space.level == 0 ? ground_objection(world, &site->piece, cell)
                            : upstairs_objection(world, layout, &site->piece, cell);
}

Site site_in(const World *world, const Layout *layout, Cell cell)
{
    const Space space = {cell, layout->level};
    Site site = {.piece = {.kind = layout->kind,
                           .space = space,
                           .position = at_height(cell_centre(cell), 0),
                           .yaw = layout->yaw}};
    if (!terrain_contains(world->terrain, cell)) {
        site.objection = "The world ends here";
        return site;
    }
    const Vec2 place = place_in(world, layout, space);
    site.piece.position = at_height(place, piece_height(world, &site.piece, place, layout->datum));
    if (layout->level >= LEVELS)
        site.objection = "Nothing can be built higher";
    for (int i = 0; !site.objection && i < cells_taken(layout->kind); i++)
        site.objection =
            cell_objection(world, layout, &site, cell_to_side(cell, side_faced(layout->yaw), i));
    if (site.replaced.id)
        site.piece.position = position_of(world, site.replaced);
    site.strength = site.objection ? 0 : support_of(world, &site.piece).strength;
    return site;
}

bool space_could_take(const World *world, const Kind *kind, Space space)
{
    const bool is_grounded = space.level == 0 && !has_shape(kind, SHAPE_ROOF);
    const bool is_deep =
        world->terrain->water_level - cell_extremes(world->terrain, space.cell).low > DEEPEST_WATER;
    return !piece_in(world, space, cell_slot_of(kind)).id &&
           !(is_grounded &&
             (is_deep || terrain_flags(world->terrain, space.cell) & (CELL_WALL | CELL_POOL)));
}

int level_meant(const World *world, const Kind *kind, Area area, int level)
{
    if (level == 0 || !has_shape(kind, SHAPE_ROOF))
        return level;
    const Area near = area_grown(area, WIDEST_SPAN / 2);
    bool has_walls_below = false;
    AREA_EACH (cell, near) {
        if (is_bearer(kind_standing_in(world, (Space){cell, level})))
            return level;
        has_walls_below |= is_bearer(kind_standing_in(world, (Space){cell, level - 1}));
    }
    return level - has_walls_below;
}

float layout_datum(const World *world, const Layout *layout, const Cells *cells, Entity ignored)
{
    return common_height(world, layout->kind, layout->level, cells->items, cells->count, ignored);
}

Site site_alone(const World *world, Layout layout, Cell cell)
{
    layout.datum = common_height(world, layout.kind, layout.level, &cell, 1, NOBODY);
    return site_in(world, &layout, cell);
}

void cells_add_area(Cells *cells, Area area, bool hollow)
{
    for (int z = area.low.z; z <= area.high.z; z++) {
        const bool only_ends = hollow && z != area.low.z && z != area.high.z;
        for (int x = area.low.x; x <= area.high.x;
             x += only_ends ? max_int(area.high.x - area.low.x, 1) : 1)
            ARRAY_PUSH(*cells, (Cell){x, z});
    }
}
