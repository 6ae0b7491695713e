#include "sim/query/pieces.h"

#include "core/utf8.h"
#include "sim/query/anatomy.h"

CellSlot cell_slot_of(const Kind *kind)
{
    static const CellSlot slots[SHAPE_COUNT] = {
        [SHAPE_FURNITURE] = CELL_SLOT_STANDING, [SHAPE_WALL] = CELL_SLOT_STANDING,
        [SHAPE_FENCE] = CELL_SLOT_STANDING,     [SHAPE_WINDOW] = CELL_SLOT_STANDING,
        [SHAPE_POST] = CELL_SLOT_STANDING,      [SHAPE_STAIRS] = CELL_SLOT_STANDING,
        [SHAPE_LADDER] = CELL_SLOT_STANDING,    [SHAPE_FLOOR] = CELL_SLOT_FLOOR,
        [SHAPE_ROOF] = CELL_SLOT_ROOF,          [SHAPE_RUG] = CELL_SLOT_RUG,
        [SHAPE_HUNG] = CELL_SLOT_HUNG,          [SHAPE_LOOSE] = CELL_SLOT_NONE};
    return kind->role == ROLE_BUILDING ? slots[kind->building.shape] : CELL_SLOT_NONE;
}

Entity piece_in(const World *world, Space space, CellSlot slot)
{
    Entity oldest = NOBODY;
    CLAIMS_EACH (claim, world->fixtures, space.cell)
        if (claim->level == space.level && claim->slot == slot)
            oldest = claim->entity;
    return oldest;
}

const Kind *kind_standing_in(const World *world, Space space)
{
    const Entity piece = piece_in(world, space, CELL_SLOT_STANDING);
    return piece.id ? kind_of(world, piece) : NULL;
}

// Stairs count as the level that their foot is on.
Space space_at(const World *world, vec3s feet)
{
    const float slack = 0.5f;
    Space space = {cell_at(flat(feet)), 0};
    CLAIMS_EACH (claim, world->fixtures, space.cell) {
        const float base = position_of(world, claim->entity).y;
        if ((claim->slot == CELL_SLOT_FLOOR || claim->slot == CELL_SLOT_STANDING) &&
            base <= feet.y + slack)
            space.level = max_int(space.level, claim->level);
        if (claim->slot == CELL_SLOT_HATCH && base + LEVEL_HEIGHT <= feet.y + slack)
            space.level = max_int(space.level, min_int(claim->level, LEVELS - 1));
        if (is_bearer(kind_of(world, claim->entity)) &&
            form_of(world, claim->entity)->head <= feet.y + slack)
            space.level = max_int(space.level, min_int(claim->level + 1, LEVELS - 1));
    }
    return space;
}

Entity ladder_at(const World *world, vec3s feet)
{
    const float slack = 0.3f;
    Entity highest = NOBODY;
    CLAIMS_EACH (claim, world->fixtures, cell_at(flat(feet))) {
        const Kind *kind = kind_of(world, claim->entity);
        const float base = position_of(world, claim->entity).y;
        if (has_shape(kind, SHAPE_LADDER) && feet.y > base - slack &&
            feet.y < form_of(world, claim->entity)->head + slack &&
            (!highest.id || base > position_of(world, highest).y))
            highest = claim->entity;
    }
    return highest;
}

bool is_under_attack(const World *world, Entity piece)
{
    const float remembered_for = 5;
    return HAS(world, Mind, striker_of(world, piece)) &&
           seconds_since(world, GET(world, Health, piece)->struck_at) < remembered_for;
}

bool is_covered(const World *world, vec3s point)
{
    const float slab = 0.15f;
    CLAIMS_EACH (claim, world->fixtures, cell_at(flat(point)))
        if ((claim->slot == CELL_SLOT_ROOF &&
             point.y < form_of(world, claim->entity)->heights[1][1] - slab) ||
            (claim->slot == CELL_SLOT_FLOOR &&
             point.y < form_of(world, claim->entity)->foot - slab))
            return true;
    return false;
}

bool is_burning(const World *world, Entity building)
{
    const Kind *kind = kind_of(world, building);
    if (kind->building.purpose == PURPOSE_BEACON)
        return world->progress.stage != STAGE_SEEKING && world->progress.beacon.id == building.id;
    return kind->item.flame > 0 &&
           (GET(world, Piece, building)->fuel > 0 || kind->building.purpose == PURPOSE_NONE);
}

bool stands_in(const World *world, Entity entity, Cell cell)
{
    const Vec2 place = flat(position_of(world, entity));
    return vec2_distance(place, cell_nearest_point(cell, place)) < kind_of(world, entity)->radius &&
           is_alive(world, entity);
}

static bool is_in(const World *world, Entity entity, Cell cell, HeightRange heights)
{
    if (!stands_in(world, entity, cell))
        return false;
    const Cylinder body = cylinder_of(world, entity);
    return body.top > heights.low && body.bottom < heights.high;
}

Entity body_in(const World *world, Cell cell, HeightRange heights, Entity first)
{
    if (first.id && is_in(world, first, cell, heights))
        return first;
    for (int row = 0; row < ROW_COUNT(world, Machine); row++)
        if (is_in(world, OWNER(world, Machine, row), cell, heights))
            return OWNER(world, Machine, row);
    return NOBODY;
}

int door_leaves(const World *world, Entity door, Entity leaves[MOST_LEAVES])
{
    int count = 0;
    leaves[count++] = door;
    for (int side = !form_of(world, door)->runs_north; side < SIDES; side += 2)
        for (Space space = space_of(world, door); count < MOST_LEAVES;) {
            space = space_to_side(space, side);
            const Entity next = piece_in(world, space, CELL_SLOT_STANDING);
            if (!next.id || kind_of(world, next) != kind_of(world, door) ||
                GET(world, Piece, next)->open != GET(world, Piece, door)->open)
                break;
            leaves[count++] = next;
        }
    return count;
}

bool doorway_is_occupied(const World *world, Entity door)
{
    Entity leaves[MOST_LEAVES];
    const int count = door_leaves(world, door, leaves);
    for (int i = 0; i < count; i++) {
        const Form *form = form_of(world, leaves[i]);
        if (body_in(world, space_of(world, leaves[i]).cell, (HeightRange){form->foot, form->head},
                    NOBODY)
                .id)
            return true;
    }
    return false;
}

bool is_fit_for_sign(const char *text)
{
    for (const char *byte = text; *byte; byte++)
        if ((unsigned char)*byte < ' ' || *byte == '\x7F')
            return false;
    return utf8_is_valid(text);
}

// It goes through the cells or through all the buildings, whichever are fewer.
void pieces_list_near(const World *world, KindId kind, Vec2 centre, float range, Entities *pieces)
{
    const Area near = area_overlap(area_around(centre, range), terrain_area(world->terrain));
    if (square(2 * range) < (float)ROW_COUNT(world, Piece)) {
        AREA_EACH (cell, near)
            CLAIMS_EACH (claim, world->fixtures, cell)
                if (config_descends(world->config, GET(world, Body, claim->entity)->kind, kind))
                    ARRAY_PUSH(*pieces, claim->entity);
        return;
    }
    for (int row = 0; row < ROW_COUNT(world, Piece); row++) {
        const Body *body = GET(world, Body, OWNER(world, Piece, row));
        if (area_contains(near, cell_at(flat(body->position))) &&
            config_descends(world->config, body->kind, kind))
            ARRAY_PUSH(*pieces, OWNER(world, Piece, row));
    }
}
