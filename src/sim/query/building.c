#include "sim/query/building.h"

#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/craft.h"
#include "sim/query/earthworks.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"
#include "sim/query/player.h"

enum { ROOF_SPAN = 3 }; // cells from the nearest wall

const char *building_objection(const World *world, const Kind *kind, Cell cell)
{
    const unsigned flags = terrain_flags(world->terrain, cell);
    const CellSlot slot = cell_slot_of(kind);
    if (flags & CELL_OUTSIDE)
        return "The world ends here";
    if (slot != CELL_SLOT_COUNT && piece_at(world, cell, slot).id)
        return "Something is already here";
    if (slot == CELL_SLOT_ROOF)
        return NULL;
    if (flags & (CELL_POOL | CELL_DEEP))
        return "The water is too deep";
    const bool furnished = piece_at(world, cell, CELL_SLOT_STANDING).id && slot == CELL_SLOT_FLOOR;
    if (flags & (CELL_BUILD_FLAGS | CELL_SOLID) && !furnished)
        return "Something is in the way";
    if (slot == CELL_SLOT_FLOOR ? !earthworks_can_level(world, cell) : flags & CELL_STEEP)
        return "The ground is too steep";
    return NULL;
}

static bool has_wall_near(const World *world, Cell cell)
{
    const Area near = area_around(cell_centre(cell), ROOF_SPAN);
    AREA_EACH (other, near) {
        const Entity piece = piece_at(world, other, CELL_SLOT_STANDING);
        if (terrain_flags(world->terrain, other) & CELL_WALL ||
            (piece.id && kind_of(world, piece)->building.shape == SHAPE_WALL))
            return true;
    }
    return false;
}

// A roof goes over what the crosshair meets or, looking up, where it crosses that height. Anything
// else goes on the near side of a wall.
static bool aim_at_cell(const World *world, Entity who, const Kind *kind, Cell *cell)
{
    const float range = kind_of(world, who)->survival.build_range;
    const vec3s eye = eye_of(world, who);
    const vec3s direction = player_direction(world, who);
    const RayHit hit =
        ray_cast(world->terrain, eye, glms_vec3_add(eye, glms_vec3_scale(direction, range)));
    const float below_roof = position_of(world, who).y + WALL_HEIGHT - eye.y;
    const float skin = kind->building.shape == SHAPE_ROOF ? 0.02f : -0.02f;
    float distance = hit.surface == SURFACE_NONE ? INFINITY : hit.share * range + skin;
    if (kind->building.shape == SHAPE_ROOF && direction.y > 0)
        distance = min_float(distance, below_roof / direction.y);
    *cell = cell_at(vec2_along(flat(eye), flat(direction), min_float(distance, range)));
    return distance <= range + fabsf(skin);
}

Site building_site(const World *world, Entity who)
{
    const Kind *kind = kind_in_hand(world, who);
    Site site = {.kind = NO_SECTION};
    if (!kind || kind->role != ROLE_BUILDING || !is_alive(world, who) ||
        !aim_at_cell(world, who, kind, &site.cell))
        return site;
    const int facing = floor_int(GET(world, Body, who)->yaw / 90 + 0.5f) + 2;
    site.kind = in_hand(world, who).item;
    site.yaw = angle_wrap(90 * (float)(facing + GET(world, Player, who)->quarter_turns));
    site.objection = building_objection(world, kind, site.cell);
    site.position = at_height(cell_centre(site.cell),
                              kind->building.shape == SHAPE_FLOOR && !site.objection
                                  ? earthworks_floor_height(world, site.cell)
                                  : placement_height(world->terrain, kind, cell_centre(site.cell)));
    if (!site.objection && (fills_cell(kind) || kind->solid) && cell_has_body(world, site.cell))
        site.objection = stands_in(world, who, site.cell) ? "You are in the way: step back"
                                                          : "Someone is in the way";
    if (!site.objection && kind->building.shape == SHAPE_ROOF && !has_wall_near(world, site.cell))
        site.objection = "A roof needs a wall close by";
    if (!site.objection && ecs_room(&world->ecs) == 0)
        site.objection = "The world is full";
    return site;
}

Entity building_to_dismantle(const World *world, Entity who)
{
    const Entity aimed =
        aim_cast(world, who, kind_of(world, who)->survival.build_range, AIM_AT_ANYTHING).entity;
    return HAS(world, Piece, aimed) && is_alive(world, aimed) &&
                   (has_recipe(world->config, GET(world, Body, aimed)->kind) ||
                    kind_of(world, aimed)->building.purpose == PURPOSE_PLOT)
               ? aimed
               : NOBODY;
}
