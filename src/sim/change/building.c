#include "sim/change/building.h"

#include "sim/change/belongings.h"
#include "sim/change/occupancy.h"
#include "sim/change/piece_forms.h"
#include "sim/change/publish.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/change/support.h"
#include "sim/data/inventory.h"

// The plants that are rooted in a cell.
static void trample(World *world, Cell cell)
{
    Entities plants = {0};
    CLAIMS_EACH (claim, world->fixtures, cell)
        if (kind_of(world, claim->entity)->role == ROLE_PROP)
            ARRAY_PUSH(plants, claim->entity);
    ARRAY_EACH (const Entity, plant, plants)
        spawn_remove(world, *plant);
    ARRAY_FREE(plants);
}

static void displace(World *world, Entity builder, Entity piece)
{
    if (piece.id)
        building_take_apart(world, builder, piece);
}

static void clear_the_way(World *world, const Site *site, Entity builder)
{
    const PlacedPiece *piece = &site->piece;
    if (site->replaced.id && is_upgrade(piece->kind)) {
        building_spill(world, site->replaced);
        spawn_remove(world, site->replaced);
    } else {
        displace(world, builder, site->replaced);
    }
    if (has_shape(piece->kind, SHAPE_FLOOR))
        displace(world, builder, piece_in(world, space_above(piece->space, -1), CELL_SLOT_ROOF));
    for (int i = 0; i < cells_taken(piece->kind); i++) {
        const Cell cell = cell_to_side(piece->space.cell, side_faced(piece->yaw), i);
        if (needs_hatch(piece->kind))
            displace(world, builder,
                     piece_in(world, (Space){cell, piece->space.level + 1}, CELL_SLOT_FLOOR));
        if (piece->space.level == 0 && !has_shape(piece->kind, SHAPE_ROOF))
            trample(world, cell);
    }
}

Entity building_raise(World *world, KindId id, const Site *site, Entity builder)
{
    const PlacedPiece *piece = &site->piece;
    clear_the_way(world, site, builder);
    const Entity building = spawn_piece(world, id, piece->position, piece->yaw, piece->space.level);
    if (has_shape(piece->kind, SHAPE_FLOOR))
        support_reseat(world, piece->space);
    if (site->strength == 0)
        support_check(world, building);
    return building;
}

void building_settle(World *world, const Kind *kind, Area area)
{
    const int margin = max_int((int)ceilf(kind->radius), cells_taken(kind));
    relocate_the_trapped(world, area_union(area_grown(area, margin), piece_forms_update(world)));
}

void building_spill(World *world, Entity building)
{
    const vec3s source = raised(position_of(world, building), 0.5f);
    const Piece *piece = GET(world, Piece, building);
    Inventory *stored = FIND(world, Inventory, building);
    spawn_drop(world, (Stack){piece->item, piece->count, 0}, source);
    for (int slot = 0; stored && slot < INVENTORY_SLOTS; slot++)
        spawn_drop(world, inventory_take(stored, slot, INT32_MAX), source);
}

static void give_back(World *world, Entity who, Entity building, Stack stack)
{
    if (who.id)
        player_receive(world, who, stack);
    else
        spawn_drop(world, stack, raised(position_of(world, building), 0.1f));
}

// A fire has burnt its wood, so only the rest of its recipe comes back.
void building_take_apart(World *world, Entity who, Entity building)
{
    const KindId id = GET(world, Body, building)->kind;
    const Kind *kind = config_kind(world->config, id);
    building_spill(world, building);
    spawn_remove(world, building);
    if (kind->item.fuel == 0 && kind->building.purpose != PURPOSE_PLOT)
        give_back(world, who, building, (Stack){id, 1, 0});
    for (int i = 0; kind->item.fuel > 0 && i < kind->item.recipe.count; i++) {
        const KindId part =
            config_find_kind(world->config, kind->item.recipe.entries[i].name, FOR_CARRIED);
        if (part != NO_SECTION && config_kind(world->config, part)->item.fuel == 0)
            give_back(world, who, building,
                      (Stack){part, kind->item.recipe.entries[i].amount / kind->item.yield, 0});
    }
}

static void swing(World *world, Entity door)
{
    occupancy_leave(world, door, kind_of(world, door));
    GET(world, Piece, door)->open ^= true;
    occupancy_enter(world, door, kind_of(world, door));
}

void building_swing(World *world, Entity door)
{
    Entity leaves[MOST_LEAVES];
    const int count = door_leaves(world, door, leaves);
    for (int i = 0; i < count; i++)
        swing(world, leaves[i]);
    building_settle(world, kind_of(world, door),
                    area_around(flat(position_of(world, door)), (float)count - 1));
    world_sound(world, door, "door");
}

void building_repair(World *world, Entity who, Entity building)
{
    GET(world, Health, building)->wounds = 0;
    fixture_index_touch(world->fixtures, space_of(world, building).cell);
    world_sound(world, building, "repair");
    world_deed(world, who, DEED_REPAIR, GET(world, Body, building)->kind);
}

bool building_write(World *world, Entity sign, const char *text, Error *error)
{
    if (!HAS(world, Piece, sign) || kind_of(world, sign)->building.purpose != PURPOSE_SIGN)
        return FAIL(error, "%s %u is no sign", kind_name_of(world, sign), sign.id);
    if (!is_fit_for_sign(text))
        return FAIL(error, "a sign takes one line of text, with no control characters");
    ecs_remove(&world->ecs, COLUMN_Writing, sign);
    if (text[0])
        string_copy(ADD(world, Writing, sign)->text, SIGN_SIZE, text);
    return true;
}
