#include "sim/query/building.h"

#include "sim/query/aim.h"
#include "sim/query/craft.h"
#include "sim/query/places.h"
#include "sim/query/player.h"
#include "sim/query/rooms.h"
#include "sim/query/support.h"

// In cells. A larger space on the ground is taken for a yard.
enum { LARGEST_ROOM = 256, LARGEST_GROUND_ROOM = 81 };

bool is_buildable(const Config *config, KindId kind)
{
    return config_is_concrete(config, kind, FOR_BUILDINGS) && has_recipe(config, kind);
}

// The room that a floor would be the floor or the ceiling of, or that a roof would cover. From a
// wall, that on either side.
static bool add_room(const World *world, const Kind *kind, Space space, Cells *cells)
{
    const bool is_ceiling = has_shape(kind, SHAPE_FLOOR) && space.level > 0;
    const int most =
        has_shape(kind, SHAPE_FLOOR) && !is_ceiling ? LARGEST_GROUND_ROOM : LARGEST_ROOM;
    const Space start = space_above(space, -is_ceiling);
    if (!is_bearer(kind_standing_in(world, start)))
        return room_find(world, start, most, cells) > 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (room_find(world, space_beside(start, direction_step(direction)), most, cells) > 0)
            return true;
    return room_find(world, start, most, cells) > 0;
}

static bool is_askew(const Form *form)
{
    enum { DIAGONALS = 1 << NORTH_EAST | 1 << SOUTH_EAST | 1 << SOUTH_WEST | 1 << NORTH_WEST };
    return (form->arms | form->rails) & DIAGONALS;
}

static const char *own_objection(const World *world, Entity who, const Plan *plan, const Site *site)
{
    const Kind *kind = site->piece.kind;
    for (int i = 0; i < cells_taken(kind); i++) {
        const char *objection = place_objection_to_building(
            world, cell_to_side(site->piece.space.cell, side_faced(site->piece.yaw), i));
        if (objection)
            return objection;
    }
    if (site->replaced.id && is_opening(kind) && is_askew(form_of(world, site->replaced)))
        return "It needs a stretch of wall that is square to the grid";
    if (site->replaced.id)
        return is_under_attack(world, site->replaced) ? "It is under attack" : NULL;
    if (is_upgrade(kind))
        return "There is nothing here to upgrade";
    const float base = site->piece.position.y;
    for (int i = 0; plan->extent == EXTENT_ONE && is_obstacle(kind) && i < cells_taken(kind); i++) {
        const Cell cell = cell_to_side(site->piece.space.cell, side_faced(site->piece.yaw), i);
        const Entity body = body_in(world, cell, (HeightRange){base, base + kind->height}, who);
        if (body.id)
            return body.id == who.id ? "You are in the way: step back" : "Someone is in the way";
    }
    return site->strength == 0 ? support_wanted(kind) : NULL;
}

static bool is_landing(const World *world, Space space)
{
    for (int side = 0; side < SIDES; side++)
        CLAIMS_EACH (claim, world->fixtures, cell_to_side(space.cell, side, -1))
            if (claim->level == space.level &&
                has_shape(kind_of(world, claim->entity), SHAPE_STAIRS) &&
                side_faced_by(world, claim->entity) == side)
                return true;
    return false;
}

// Among many, a cell that has its piece is no fault. Nor does a run of wall take out doors and
// windows, or a railing bar the head of stairs.
static bool is_passed_over(const World *world, const Plan *plan, const Site *site)
{
    const Entity old = piece_in(world, site->piece.space, cell_slot_of(site->piece.kind));
    if (plan->extent == EXTENT_ONE)
        return false;
    if (has_shape(site->piece.kind, SHAPE_FLOOR) &&
        piece_in(world, site->piece.space, CELL_SLOT_HATCH).id)
        return true;
    if (has_shape(site->piece.kind, SHAPE_FENCE) && is_landing(world, site->piece.space))
        return true;
    return old.id && (!site->replaced.id || !can_be_dragged(kind_of(world, old)) ||
                      plan->count >= MOST_REPLACED - 1);
}

static void add_sites(const World *world, Entity who, const Cells *cells, Plan *plan)
{
    const Kind *kind = config_kind(world->config, plan->kind);
    const Anchor *anchor = &plan->anchor;
    Layout layout = {.kind = kind,
                     .level = anchor->space.level,
                     .yaw = anchor->yaw,
                     .replaces = anchor->replaces,
                     .lifts_roofs = true,
                     .hugs_walls = true};
    const Entity first = plan->extent == EXTENT_DRAG && GET(world, Builder, who)->drag.has_built
                             ? piece_in(world, anchor->space, cell_slot_of(kind))
                             : NOBODY;
    if (has_shape(kind, SHAPE_HUNG) || has_shape(kind, SHAPE_LADDER))
        layout_back_to_wall(world, &layout, anchor->space.cell);
    plan->datum = layout.datum = layout_datum(world, &layout, cells, first);
    plan->area = NO_AREA;
    ARRAY_EACH (const Cell, cell, *cells) {
        Site site = site_in(world, &layout, *cell);
        plan->area = area_union(plan->area, (Area){*cell, *cell});
        if (is_passed_over(world, plan, &site))
            continue;
        if (!site.objection)
            site.objection = own_objection(world, who, plan, &site);
        plan->count += !site.objection;
        ARRAY_PUSH(plan->sites, site);
    }
}

static void note_heights(Plan *plan)
{
    const Area area = plan->area;
    const int width = area.high.x - area.low.x + 1;
    const int cells = width * (area.high.z - area.low.z + 1);
    plan->heights = NEW(float, cells);
    for (int i = 0; i < cells; i++)
        plan->heights[i] = NAN;
    ARRAY_EACH (const Site, site, plan->sites)
        plan->heights[(site->piece.space.cell.z - area.low.z) * width + site->piece.space.cell.x -
                      area.low.x] = site->piece.position.y;
}

static void find_objection(const World *world, Plan *plan)
{
    const Config *config = world->config;
    Text text = {0};
    const Kind *kind = config_kind(config, plan->kind);
    if (plan->count == 0 && is_upgrade(kind) &&
        (plan->sites.count == 0 || !plan->sites.items[0].replaced.id)) {
        text_add(&text, "Aim at a ");
        name_print_spaced(kind->building.upgrades, &text);
    } else if (plan->count == 0) {
        text_add(&text, plan->sites.count > 0 ? plan->sites.items[0].objection : "");
    } else if (plan->count > ecs_room(&world->ecs)) {
        text_add(&text, "The world is full");
    } else if (plan->bill.lacking.counts[0] > 0) {
        text_add(&text, "You are short of ");
        goods_print(config, &plan->bill.lacking, &text);
    } else if (plan->bill.lacks_station) {
        text_format(&text, "It needs a %s close by", kind->item.station);
    }
    string_copy(plan->objection, sizeof plan->objection, text_string(&text));
    text_free(&text);
}

// Completes a plan for those cells, and frees them.
static Plan plan_over(const World *world, Entity who, Plan plan, Cells *cells)
{
    add_sites(world, who, cells, &plan);
    ARRAY_FREE(*cells);
    note_heights(&plan);
    plan.bill = supplies_bill(world, who, plan.kind, plan.count);
    find_objection(world, &plan);
    return plan;
}

static Plan plan_drag(const World *world, Entity who, const Drag *drag)
{
    const Kind *kind = config_kind(world->config, drag->kind);
    Plan plan = {.kind = drag->kind,
                 .anchor = {.is_found = true,
                            .space = {drag->cell, drag->level},
                            .yaw = drag->yaw,
                            .replaces = drag->replaces},
                 .extent = EXTENT_DRAG};
    Cells cells = {0};
    if (drag->fills_room && add_room(world, kind, plan.anchor.space, &cells))
        plan.extent = EXTENT_ROOM;
    else
        drag_add_cells(world, who, drag, &cells);
    return plan_over(world, who, plan, &cells);
}

// A whole room is offered only from the menu, where the run key turns that off.
Plan building_plan(const World *world, Entity who)
{
    const Builder *builder = GET(world, Builder, who);
    const Drag *drag = &builder->drag;
    Plan plan = {.kind = drag->kind != NO_SECTION ? drag->kind : piece_in_hand(world, who)};
    if (!is_alive(world, who) || plan.kind == NO_SECTION ||
        !config_is_concrete(world->config, plan.kind, FOR_BUILDINGS))
        return (Plan){.kind = NO_SECTION};
    if (drag->kind != NO_SECTION)
        return plan_drag(world, who, drag);
    const Kind *kind = config_kind(world->config, plan.kind);
    Cells cells = {0};
    plan.anchor = anchor_find(world, who, kind);
    if (!plan.anchor.is_found)
        return (Plan){.kind = NO_SECTION};
    if (builder->choice != NO_SECTION &&
        (has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF)) &&
        !player_holds(GET(world, Player, who), ACTION_RUN) &&
        add_room(world, kind, plan.anchor.space, &cells)) {
        plan.extent = EXTENT_ROOM;
        Plan room = plan_over(world, who, plan, &cells);
        if (room.count > 0)
            return room;
        plan_free(&room);
    }
    plan.extent = EXTENT_ONE;
    const Entity old = piece_in(world, plan.anchor.space, cell_slot_of(kind));
    plan.is_built = old.id && kind_of(world, old) == kind;
    ARRAY_PUSH(cells, plan.anchor.space.cell);
    return plan_over(world, who, plan, &cells);
}

void plan_free(Plan *plan)
{
    ARRAY_FREE(plan->sites);
    free(plan->heights);
    plan->heights = NULL;
}

Survey plan_survey(const World *world, const Plan *plan)
{
    return (Survey){.world = world,
                    .planned = config_kind(world->config, plan->kind),
                    .area = plan->area,
                    .level = plan->anchor.space.level,
                    .heights = plan->heights};
}

Entity building_aimed_at(const World *world, Entity who)
{
    const Entity aimed =
        aim_cast(world, who, kind_of(world, who)->survival.build_range, AIM_AT_ANYTHING).entity;
    return HAS(world, Piece, aimed) && is_alive(world, aimed) && !HAS(world, Feature, aimed) &&
                   (has_recipe(world->config, GET(world, Body, aimed)->kind) ||
                    kind_of(world, aimed)->building.purpose == PURPOSE_PLOT)
               ? aimed
               : NOBODY;
}
