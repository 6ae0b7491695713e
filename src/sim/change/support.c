#include "sim/change/support.h"

#include "sim/change/occupancy.h"
#include "sim/change/publish.h"
#include "sim/query/support.h"

// The first to go gives a warning. What it held comes after it more quickly.
#define WARNING_TIME 1.5f
#define CASCADE_TIME 0.25f
#define LONGEST_SETTLING 1.0f // metres

void support_note_gap(World *world, Entity piece)
{
    const Kind *kind = kind_of(world, piece);
    const Space space = space_of(world, piece);
    const Cell last = last_cell_of(world, piece);
    if (is_bearer(kind) || has_shape(kind, SHAPE_FLOOR) || needs_hatch(kind))
        ARRAY_PUSH(world->gaps, (Gap){.space = {last, space.level},
                                      .was_bearer = is_bearer(kind),
                                      .span = is_bearer(kind) ? kind->building.span : 0,
                                      .fell = HAS(world, Falling, piece)});
}

static bool doom_if_unheld(World *world, Entity piece, float seconds)
{
    if (HAS(world, Falling, piece))
        return false;
    const PlacedPiece placed = placed_of(world, piece);
    if (support_of(world, &placed).strength > 0)
        return false;
    const Tick jitter = (Tick)(piece.id * 7 % (TICK_RATE / 4)); // so that they do not fall as one
    ADD(world, Falling, piece)->at = min_int(world->tick + ticks_in(seconds) + jitter, LAST_TICK);
    fixture_index_touch(world->fixtures, placed.space.cell);
    return true;
}

void support_check(World *world, Entity piece)
{
    doom_if_unheld(world, piece, WARNING_TIME);
}

void support_reseat(World *world, Space space)
{
    const Entity floor = piece_in(world, space, CELL_SLOT_FLOOR);
    const Entity seated[] = {piece_in(world, space, CELL_SLOT_STANDING),
                             piece_in(world, space, CELL_SLOT_RUG)};
    for (int i = 0; i < COUNT_OF(seated); i++) {
        if (!seated[i].id || is_bearer(kind_of(world, seated[i])) ||
            has_shape(kind_of(world, seated[i]), SHAPE_STAIRS))
            continue;
        vec3s *position = &GET(world, Body, seated[i])->position;
        const float height = floor.id ? position_of(world, floor).y
                                      : terrain_base_height(world->terrain, flat(*position));
        const bool is_dry_and_near = space.level == 0 && position->y - height <= LONGEST_SETTLING &&
                                     !(terrain_flags(world->terrain, space.cell) & CELL_DEEP);
        if (height == position->y || !(floor.id || is_dry_and_near))
            continue;
        occupancy_leave(world, seated[i], kind_of(world, seated[i]));
        position->y = height;
        occupancy_enter(world, seated[i], kind_of(world, seated[i]));
    }
}

static bool may_have_rested_on(const Claim *claim, const Gap *gap)
{
    const int distance =
        max_int(abs(claim->x - gap->space.cell.x), abs(claim->z - gap->space.cell.z));
    const int above = claim->level - gap->space.level;
    if (claim->slot == CELL_SLOT_FLOOR || claim->slot == CELL_SLOT_ROOF)
        return gap->was_bearer && distance <= gap->span &&
               above == (claim->slot == CELL_SLOT_FLOOR);
    return claim->slot < CELL_SLOT_HATCH && distance <= 1 && (above == 0 || above == 1);
}

void support_check_gaps(World *world)
{
    Entity warner = NOBODY;
    ARRAY_EACH (const Gap, gap, world->gaps) {
        support_reseat(world, gap->space);
        const Area near =
            area_grown((Area){gap->space.cell, gap->space.cell}, max_int(gap->span, 1));
        AREA_EACH (cell, near)
            CLAIMS_EACH (claim, world->fixtures, cell)
                if (may_have_rested_on(claim, gap) &&
                    doom_if_unheld(world, claim->entity, gap->fell ? CASCADE_TIME : WARNING_TIME) &&
                    !gap->fell)
                    warner = claim->entity;
    }
    world->gaps.count = 0;
    if (warner.id)
        world_sound(world, warner, "creak");
}
