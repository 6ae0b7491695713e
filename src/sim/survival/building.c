#include "sim/survival/building.h"

#include <stdlib.h>

#include "sim/aim.h"
#include "sim/anatomy.h"
#include "sim/occupancy.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/survival/craft.h"
#include "sim/survival/earthworks.h"
#include "sim/survival/inventory.h"

enum { ROOF_SPAN = 3 }; // cells from the nearest wall

const char *building_objection(const World *world, const Kind *kind, Cell cell)
{
    const unsigned flags = terrain_flags(world->terrain, cell);
    const Storey storey = storey_of(kind);
    if (flags & CELL_OUTSIDE)
        return "The world ends here";
    if (storey != STOREY_COUNT && piece_at(world, cell, storey).id)
        return "Something is already here";
    if (storey == STOREY_ROOF)
        return NULL;
    if (flags & (CELL_POOL | CELL_DEEP))
        return "The water is too deep";
    const bool furnished = piece_at(world, cell, STOREY_STANDING).id && storey == STOREY_FLOOR;
    if (flags & (CELL_BUILD_FLAGS | CELL_SOLID) && !furnished)
        return "Something is in the way";
    if (storey == STOREY_FLOOR ? !earthworks_can_level(world, cell) : flags & CELL_STEEP)
        return "The ground is too steep";
    return NULL;
}

static bool stands_in(const World *world, Entity entity, Cell cell)
{
    const Vec2 place = flat(position_of(world, entity));
    return vec2_distance(place, cell_nearest_point(cell, place)) < kind_of(world, entity)->radius &&
           is_alive(world, entity);
}

bool cell_has_body(const World *world, Cell cell)
{
    for (int row = 0; row < ROW_COUNT(world, Machine); row++)
        if (stands_in(world, OWNER(world, Machine, row), cell))
            return true;
    return false;
}

static bool has_wall_near(const World *world, Cell cell)
{
    const Area near = area_around(cell_centre(cell), ROOF_SPAN);
    AREA_EACH (other, near) {
        const Entity piece = piece_at(world, other, STOREY_STANDING);
        if (terrain_flags(world->terrain, other) & CELL_WALL ||
            (piece.id && kind_of(world, piece)->shape == SHAPE_WALL))
            return true;
    }
    return false;
}

// A roof goes over what the crosshair meets or, looking up, where it crosses that height. Anything
// else goes on the near side of a wall.
static bool aim_at_cell(const World *world, const Kind *kind, Cell *cell)
{
    const float range = kind_of(world, world->player)->build_range;
    const vec3s eye = eye_of(world, world->player);
    const vec3s direction = player_direction(world);
    const RayHit hit =
        ray_cast(world->terrain, eye, glms_vec3_add(eye, glms_vec3_scale(direction, range)));
    const float below_roof = position_of(world, world->player).y + WALL_HEIGHT - eye.y;
    const float skin = kind->shape == SHAPE_ROOF ? 0.02f : -0.02f;
    float distance = hit.surface == SURFACE_NONE ? INFINITY : hit.share * range + skin;
    if (kind->shape == SHAPE_ROOF && direction.y > 0)
        distance = min_float(distance, below_roof / direction.y);
    *cell = cell_at(vec2_along(flat(eye), flat(direction), min_float(distance, range)));
    return distance <= range + fabsf(skin);
}

Site building_site(const World *world)
{
    const Kind *kind = kind_in_hand(world);
    Site site = {.kind = NO_SECTION};
    if (!kind || kind->role != ROLE_BUILDING || !is_alive(world, world->player) ||
        !aim_at_cell(world, kind, &site.cell))
        return site;
    const int facing = floor_int(GET(world, Body, world->player)->yaw / 90 + 0.5f) + 2;
    site.kind = in_hand(world).item;
    site.yaw = angle_wrap(90 * (float)(facing + GET(world, Player, world->player)->quarter_turns));
    site.objection = building_objection(world, kind, site.cell);
    site.position = at_height(cell_centre(site.cell),
                              kind->shape == SHAPE_FLOOR && !site.objection
                                  ? earthworks_floor_height(world, site.cell)
                                  : placement_height(world->terrain, kind, cell_centre(site.cell)));
    if (!site.objection && (fills_cell(kind) || kind->solid) && cell_has_body(world, site.cell))
        site.objection = stands_in(world, world->player, site.cell)
                             ? "You are in the way: step back"
                             : "Someone is in the way";
    if (!site.objection && kind->shape == SHAPE_ROOF && !has_wall_near(world, site.cell))
        site.objection = "A roof needs a wall close by";
    if (!site.objection && ecs_room(&world->ecs) == 0)
        site.objection = "The world is full";
    return site;
}

static int compare_cells(const void *first, const void *second)
{
    const Cell *a = first;
    const Cell *b = second;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
}

void building_trample(World *world, const Kind *kind, const Vec2 *spots, int count)
{
    if (kind->shape == SHAPE_ROOF || count <= 0)
        return;
    ARRAY(Cell) cells = {0};
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(cells, cell_at(spots[i]));
    qsort(cells.items, (size_t)count, sizeof(Cell), compare_cells);
    for (int row = 0; row < ROW_COUNT(world, Health); row++) {
        const Entity other = OWNER(world, Health, row);
        const Cell cell = cell_at(flat(position_of(world, other)));
        if (kind_of(world, other)->role == ROLE_PROP && is_alive(world, other) &&
            bsearch(&cell, cells.items, (size_t)count, sizeof(Cell), compare_cells))
            spawn_remove(world, other);
    }
    ARRAY_FREE(cells);
}

Entity building_raise(World *world, KindId id, Cell cell, float yaw)
{
    if (config_kind(world->config, id)->shape == SHAPE_FLOOR)
        earthworks_level(world, cell);
    return spawn_entity(world, id, cell_centre(cell), 90 * floorf(yaw / 90 + 0.5f));
}

Entity building_to_dismantle(const World *world)
{
    const Entity aimed =
        aim_cast(world, kind_of(world, world->player)->build_range, AIM_AT_ANYTHING).entity;
    return HAS(world, Piece, aimed) && is_alive(world, aimed) &&
                   has_recipe(world->config, GET(world, Body, aimed)->kind)
               ? aimed
               : NOBODY;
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

// A fire has burnt its wood, so only the rest of its recipe comes back.
static void refund(World *world, KindId id)
{
    const Kind *kind = config_kind(world->config, id);
    if (kind->fuel == 0)
        player_receive(world, (Stack){id, 1, 0});
    for (int i = 0; kind->fuel > 0 && i < kind->recipe.count; i++) {
        const KindId part =
            config_find_kind(world->config, kind->recipe.entries[i].name, FOR_CARRIED);
        if (part != NO_SECTION && config_kind(world->config, part)->fuel == 0)
            player_receive(world, (Stack){part, kind->recipe.entries[i].amount / kind->yield, 0});
    }
}

void building_dismantle(World *world, Entity building)
{
    const KindId kind = GET(world, Body, building)->kind;
    building_spill(world, building);
    spawn_remove(world, building);
    world_deed(world, DEED_DISMANTLE, kind);
    refund(world, kind);
}

void building_swing(World *world, Entity door)
{
    occupancy_leave(world, door, kind_of(world, door));
    GET(world, Piece, door)->open ^= true;
    occupancy_enter(world, door, kind_of(world, door));
    world_sound(world, door, "door");
}

bool is_sheltered(const World *world)
{
    return piece_at(world, cell_at(flat(position_of(world, world->player))), STOREY_ROOF).id != 0;
}
