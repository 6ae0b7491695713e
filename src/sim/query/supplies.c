#include "sim/query/supplies.h"

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/craft.h"
#include "sim/query/pieces.h"

int goods_count(const Goods *goods, KindId item)
{
    GOODS_EACH (i, goods)
        if (goods->items[i] == item)
            return goods->counts[i];
    return 0;
}

bool goods_add(Goods *goods, KindId item, int count)
{
    int place = 0;
    while (place < MOST_GOODS && goods->counts[place] > 0 && goods->items[place] != item)
        place++;
    if (count == 0 || place == MOST_GOODS)
        return count == 0;
    goods->items[place] = item;
    goods->counts[place] += count;
    for (; goods->counts[place] == 0 && place + 1 < MOST_GOODS; place++) {
        goods->items[place] = goods->items[place + 1];
        goods->counts[place] = goods->counts[place + 1];
        goods->counts[place + 1] = 0;
    }
    return true;
}

void goods_print(const Config *config, const Goods *goods, Text *text)
{
    GOODS_EACH (i, goods) {
        text_format(text, "%s%d ", i > 0 ? ", " : "", goods->counts[i]);
        name_print_spaced(config_name(config, goods->items[i]), text);
    }
}

static bool is_near(const World *world, Entity who, Entity building)
{
    return is_alive(world, building) &&
           distance_between(world, who, building) <= kind_of(world, who)->survival.supply_range;
}

bool supplies_include(const World *world, Entity who, Entity chest)
{
    return HAS(world, Piece, chest) && kind_of(world, chest)->building.purpose == PURPOSE_CHEST &&
           is_near(world, who, chest);
}

int supplies_count(const World *world, Entity who, KindId item)
{
    int count = inventory_count(GET(world, Inventory, who), item);
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (supplies_include(world, who, OWNER(world, Inventory, row)))
            count += inventory_count(ROW(world, Inventory, row), item);
    return count;
}

// Walls are no hindrance, or building a house would shut out its own workbench.
static bool has_station(const World *world, Entity who, const Kind *piece)
{
    const KindId station = config_find_kind(world->config, piece->item.station, FOR_BUILDINGS);
    if (station == NO_SECTION)
        return true;
    Entities near = {0};
    pieces_list_near(world, station, flat(position_of(world, who)),
                     kind_of(world, who)->survival.supply_range, &near);
    bool has_one = false;
    ARRAY_EACH (const Entity, other, near)
        has_one |= is_near(world, who, *other);
    ARRAY_FREE(near);
    return has_one;
}

// Returns how many more are needed.
static int draw_on(const World *world, Entity who, KindId item, int count, Bill *bill)
{
    const int drawn =
        min_int(count, supplies_count(world, who, item) - goods_count(&bill->spent, item));
    return goods_add(&bill->spent, item, drawn) ? count - drawn : count;
}

// Notes what is spare, and returns how many times the recipe is followed.
static int batches_for(const Config *config, KindId item, int count, Bill *bill)
{
    const int yield = config_kind(config, item)->item.yield;
    const int batches = (count + yield - 1) / yield;
    goods_add(&bill->spare, item, batches * yield - count);
    return batches;
}

static void bill_part(const World *world, Entity who, KindId part, int count, Bill *bill)
{
    const Config *config = world->config;
    const ItemTraits *ware = &config_kind(config, part)->item;
    const int short_by = draw_on(world, who, part, count, bill);
    if (short_by == 0 || !has_recipe(config, part) || !name_equal(ware->station, "none")) {
        goods_add(&bill->lacking, part, short_by);
        return;
    }
    const int batches = batches_for(config, part, short_by, bill);
    for (int i = 0; i < ware->recipe.count; i++) {
        const KindId item = config_find(config, ware->recipe.entries[i].name);
        goods_add(&bill->lacking, item,
                  draw_on(world, who, item, batches * ware->recipe.entries[i].amount, bill));
    }
}

Bill supplies_bill(const World *world, Entity who, KindId piece, int count)
{
    const Config *config = world->config;
    const Kind *kind = config_kind(config, piece);
    Bill bill = {0};
    const int short_by = is_creative(world) ? 0 : draw_on(world, who, piece, count, &bill);
    if (short_by == 0 || !has_recipe(config, piece)) {
        goods_add(&bill.lacking, piece, short_by);
        return bill;
    }
    const int batches = batches_for(config, piece, short_by, &bill);
    bill.lacks_station = !has_station(world, who, kind);
    for (int i = 0; i < kind->item.recipe.count; i++)
        bill_part(world, who, config_find(config, kind->item.recipe.entries[i].name),
                  batches * kind->item.recipe.entries[i].amount, &bill);
    return bill;
}
