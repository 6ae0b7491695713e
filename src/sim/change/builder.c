#include "sim/change/builder.h"

#include "sim/change/belongings.h"
#include "sim/change/building.h"
#include "sim/change/occupancy.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/change/support.h"
#include "sim/data/inventory.h"
#include "sim/query/building.h"
#include "sim/query/heights.h"
#include "sim/query/player.h"
#include "sim/query/selection.h"

#define FRESH_FIRE 30.0f // seconds that it may have burnt, and still be undone in full

void builder_choose(World *world, Entity who, KindId piece)
{
    Builder *builder = GET(world, Builder, who);
    builder->choice = piece;
    builder->drag.kind = NO_SECTION;
}

static int take_from(Inventory *inventory, KindId item, int most)
{
    const int taken = min_int(inventory_count(inventory, item), most);
    inventory_remove(inventory, item, taken);
    return taken;
}

// From the hand, then the pack, then the chests.
static void spend(World *world, Entity who, KindId item, int count)
{
    Inventory *own = GET(world, Inventory, who);
    if (in_hand(world, who).item == item)
        count -= inventory_take(own, GET(world, Player, who)->selected, count).count;
    count -= take_from(own, item, count);
    for (int row = 0; count > 0 && row < ROW_COUNT(world, Inventory); row++)
        if (supplies_include(world, who, OWNER(world, Inventory, row)))
            count -= take_from(ROW(world, Inventory, row), item, count);
}

static bool is_crowded_by(const Inventory *pack, KindId item)
{
    int used = 0;
    for (int slot = QUICK_SLOTS; slot < STORAGE_SLOTS; slot++)
        used += pack->counts[slot] > 0;
    return 2 * used >= STORAGE_SLOTS - QUICK_SLOTS && inventory_count(pack, item) == 0;
}

// Spares go in the pack rather than the quick slots, or in a chest once that is half full. They are
// not announced.
static void stow(World *world, Entity who, Stack stack)
{
    Inventory *pack = GET(world, Inventory, who);
    for (int row = 0; row < ROW_COUNT(world, Inventory) && is_crowded_by(pack, stack.item); row++)
        if (supplies_include(world, who, OWNER(world, Inventory, row)))
            stack = inventory_add(world->config, ROW(world, Inventory, row), stack);
    player_receive(world, who,
                   inventory_add_within(world->config, pack, QUICK_SLOTS, STORAGE_SLOTS, stack));
}

// What one part of a drag left over and the next used up is neither spare nor spent.
static void pay(World *world, Entity who, const Bill *bill, Placing *placing)
{
    GOODS_EACH (i, &bill->spent) {
        const KindId item = bill->spent.items[i];
        const int reused = min_int(goods_count(&placing->spare, item), bill->spent.counts[i]);
        spend(world, who, item, bill->spent.counts[i]);
        goods_add(&placing->spare, item, -reused);
        goods_add(&placing->spent, item, bill->spent.counts[i] - reused);
    }
    GOODS_EACH (i, &bill->spare) {
        stow(world, who, (Stack){bill->spare.items[i], bill->spare.counts[i], 0});
        goods_add(&placing->spare, bill->spare.items[i], bill->spare.counts[i]);
    }
}

static void carry_out(World *world, Entity who, const Plan *plan)
{
    const Kind *kind = config_kind(world->config, plan->kind);
    Placing *placing = &GET(world, Builder, who)->last;
    Player *player = GET(world, Player, who);
    pay(world, who, &plan->bill, placing);
    placing->area =
        area_union(placing->area, area_overlap(plan->area, terrain_area(world->terrain)));
    Entity piece = NOBODY;
    ARRAY_EACH (const Site, site, plan->sites) {
        if (site->objection)
            continue;
        if (placing->count < MOST_REPLACED)
            placing->replaced[placing->count] =
                site->replaced.id ? GET(world, Body, site->replaced)->kind : NO_SECTION;
        piece = building_raise(world, plan->kind, site, who);
        placing->count++;
    }
    building_settle(world, kind, plan->area);
    player->used_at = world->tick;
    world->progress.built += plan->count;
    world_sound(world, piece, "build");
    world_deed(world, who, DEED_BUILD, plan->kind);
    if (kind->building.purpose == PURPOSE_BED && !is_alive(world, player->bed)) {
        player->bed = piece;
        world_deed(world, who, DEED_SETTLE, NO_SECTION);
    }
}

static void begin_placing(World *world, Entity who, const Plan *plan)
{
    Placing *placing = &GET(world, Builder, who)->last;
    *placing = (Placing){.kind = plan->kind,
                         .area = NO_AREA,
                         .level = plan->anchor.space.level,
                         .first_id = world->ecs.last_id + 1};
    for (int i = 0; i < MOST_GOODS; i++)
        placing->spent.items[i] = placing->spare.items[i] = NO_SECTION;
    for (int i = 0; i < MOST_REPLACED; i++)
        placing->replaced[i] = NO_SECTION;
}

static bool can_go_ahead(const Plan *plan)
{
    return plan->kind != NO_SECTION && plan->count > 0 && !plan->objection[0];
}

// A whole room waits for the key to be let go, as the press may be the start of a drag.
void builder_place(World *world, Entity who, bool may_drag)
{
    Plan plan = building_plan(world, who);
    const Anchor anchor = plan.anchor;
    const bool drags = may_drag && plan.kind != NO_SECTION && plan.extent != EXTENT_DRAG &&
                       can_be_dragged(config_kind(world->config, plan.kind)) &&
                       terrain_contains(world->terrain, anchor.space.cell) &&
                       anchor.space.level < LEVELS;
    const bool builds = can_go_ahead(&plan) &&
                        (plan.extent == EXTENT_ONE || (plan.extent == EXTENT_ROOM && !drags));
    if (builds) {
        begin_placing(world, who, &plan);
        carry_out(world, who, &plan);
    }
    if (drags)
        GET(world, Builder, who)->drag = (Drag){.kind = plan.kind,
                                                .cell = anchor.space.cell,
                                                .level = anchor.space.level,
                                                .aim_height = anchor.aim_height,
                                                .yaw = anchor.yaw,
                                                .look_yaw = GET(world, Body, who)->yaw,
                                                .look_pitch = GET(world, Player, who)->pitch,
                                                .is_on_ground = anchor.is_on_ground,
                                                .fills_room = plan.extent == EXTENT_ROOM,
                                                .replaces = anchor.replaces,
                                                .has_built = builds};
    plan_free(&plan);
}

// The first piece was put up before the ground under the rest was known.
static void level_first_piece(World *world, const Plan *plan)
{
    const Kind *kind = config_kind(world->config, plan->kind);
    const Entity first = piece_in(world, plan->anchor.space, cell_slot_of(kind));
    if (!first.id || plan->anchor.replaces || kind_of(world, first) != kind)
        return;
    const PlacedPiece placed = placed_of(world, first);
    support_note_gap(world, first);
    occupancy_leave(world, first, kind);
    GET(world, Body, first)->position.y =
        piece_height(world, &placed, flat(placed.position), plan->datum);
    occupancy_enter(world, first, kind);
    support_reseat(world, placed.space);
    support_check(world, first);
}

void builder_finish_drag(World *world, Entity who)
{
    Plan plan = building_plan(world, who);
    Builder *builder = GET(world, Builder, who);
    if (can_go_ahead(&plan)) {
        if (builder->drag.has_built)
            level_first_piece(world, &plan);
        else
            begin_placing(world, who, &plan);
        carry_out(world, who, &plan);
    }
    builder->drag.kind = NO_SECTION;
    plan_free(&plan);
}

// Those that are still up, in the order that they were built.
static Entities list_placed(const World *world, const Placing *placing)
{
    Entities pieces = {0};
    const Area area = area_overlap(placing->area, terrain_area(world->terrain));
    AREA_EACH (cell, area)
        CLAIMS_EACH (claim, world->fixtures, cell)
            if (claim->entity.id >= placing->first_id && claim->level == placing->level &&
                claim->slot != CELL_SLOT_HATCH &&
                GET(world, Body, claim->entity)->kind == placing->kind &&
                HAS(world, Piece, claim->entity) &&
                cell_equal(space_of(world, claim->entity).cell, cell))
                ARRAY_PUSH(pieces, claim->entity);
    entities_sort_by_id(&pieces);
    pieces.count = min_int(pieces.count, placing->count);
    return pieces;
}

static bool is_as_it_was_left(const World *world, Entity who, const Placing *placing,
                              const Entities *pieces)
{
    GOODS_EACH (i, &placing->spare)
        if (supplies_count(world, who, placing->spare.items[i]) < placing->spare.counts[i])
            return false;
    ARRAY_EACH (const Entity, piece, *pieces)
        if (GET(world, Piece, *piece)->fuel < kind_of(world, *piece)->item.fuel - FRESH_FIRE)
            return false;
    return pieces->count == placing->count;
}

// The piece that it took the place of comes back out of the pack, or from under an upgrade.
static void put_back(World *world, Entity who, const PlacedPiece *place, KindId old)
{
    if (old == NO_SECTION || !config_is_concrete(world->config, old, FOR_BUILDINGS) ||
        ecs_room(&world->ecs) == 0)
        return;
    if (is_upgrade(place->kind) || (can_replace(config_kind(world->config, old), place->kind) &&
                                    take_from(GET(world, Inventory, who), old, 1) == 1))
        support_check(world,
                      spawn_piece(world, old, place->position, place->yaw, place->space.level));
}

void builder_undo(World *world, Entity who)
{
    Builder *builder = GET(world, Builder, who);
    const Placing placing = builder->last;
    const Area reach =
        area_around(flat(position_of(world, who)), kind_of(world, who)->survival.supply_range);
    const Area near = area_overlap(placing.area, reach);
    builder->drag.kind = NO_SECTION;
    if (placing.count == 0 || near.low.x > near.high.x || near.low.z > near.high.z) {
        world_deed(world, who, DEED_UNDO, NO_SECTION);
        return;
    }
    builder->last.count = 0;
    Entities pieces = list_placed(world, &placing);
    const bool is_whole = is_as_it_was_left(world, who, &placing, &pieces);
    for (int i = 0; i < pieces.count; i++) {
        const PlacedPiece place = placed_of(world, pieces.items[i]);
        if (is_whole) {
            building_spill(world, pieces.items[i]);
            spawn_remove(world, pieces.items[i]);
        } else {
            building_take_apart(world, who, pieces.items[i]);
        }
        if (pieces.count == placing.count && i < MOST_REPLACED)
            put_back(world, who, &place, placing.replaced[i]);
    }
    if (is_whole) {
        GOODS_EACH (i, &placing.spare)
            spend(world, who, placing.spare.items[i], placing.spare.counts[i]);
        GOODS_EACH (i, &placing.spent)
            player_receive(world, who, (Stack){placing.spent.items[i], placing.spent.counts[i], 0});
    }
    if (pieces.count > 0) {
        building_settle(world, config_kind(world->config, placing.kind), placing.area);
        world->progress.built = max_int(world->progress.built - pieces.count, 0);
        world_deed(world, who, DEED_UNDO, placing.kind);
    }
    ARRAY_FREE(pieces);
}

// It ends the chance to undo, which would now seem to be about this.
void builder_dismantle(World *world, Entity who)
{
    const Entity piece = building_aimed_at(world, who);
    if (!piece.id)
        return;
    world_deed(world, who, DEED_DISMANTLE, GET(world, Body, piece)->kind);
    const PlacedPiece place = placed_of(world, piece);
    building_take_apart(world, who, piece);
    put_back(world, who, &place, upgraded_by(world->config, place.kind));
    Builder *builder = GET(world, Builder, who);
    builder->last.count = 0;
    builder->drag.kind = NO_SECTION;
}

void builder_pick(World *world, Entity who)
{
    const Entity piece = building_aimed_at(world, who);
    if (piece.id && is_buildable(world->config, GET(world, Body, piece)->kind))
        builder_choose(world, who, GET(world, Body, piece)->kind);
}
