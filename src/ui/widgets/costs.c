#include "ui/widgets/costs.h"

#include "ui/words/quantities.h"

#define ENTRY_WIDTH 56.0f

enum { MOST_COUNTED = 999 };

static void add_part(const World *world, Entity who, KindId part, int count, Goods *goods)
{
    const Config *config = world->config;
    const ItemTraits *ware = &config_kind(config, part)->item;
    if (supplies_count(world, who, part) >= count || !has_recipe(config, part) ||
        !name_equal(ware->station, "none")) {
        goods_add(goods, part, count);
        return;
    }
    const int batches = (count + ware->yield - 1) / ware->yield;
    for (int i = 0; i < ware->recipe.count; i++)
        goods_add(goods, config_find(config, ware->recipe.entries[i].name),
                  batches * ware->recipe.entries[i].amount);
}

Goods cost_of(const World *world, Entity who, KindId piece)
{
    const NameList *recipe = &config_kind(world->config, piece)->item.recipe;
    Goods goods = {0};
    for (int i = 0; i < recipe->count; i++)
        add_part(world, who, config_find(world->config, recipe->entries[i].name),
                 recipe->entries[i].amount, &goods);
    return goods;
}

static void draw_entry(const UiContext *ui, Vec2 corner, KindId item, int need)
{
    const int have = supplies_count(ui->world, ui->player, item);
    const bool is_free = is_creative(ui->world);
    const Pen pen = {.face = FACE_SMALL,
                     .colour =
                         themed(ui->canvas, have >= need || is_free ? HUE_TEXT : HUE_ALERT, 1),
                     .shadow = true};
    const float x = corner.x + COST_HEIGHT + 2;
    icon_draw(ui, (Box){corner.x, corner.z, COST_HEIGHT, COST_HEIGHT}, item, 1);
    if (have < need && !is_free)
        canvas_symbol(ui->canvas, SYMBOL_CROSS, (Vec2){corner.x + 4, corner.z + COST_HEIGHT - 5}, 8,
                      pen.colour);
    canvas_format(ui->canvas, pen, x, corner.z + 3, "\u00D7%d", need);
}

void cost_draw(const UiContext *ui, Box box, KindId piece)
{
    const Goods cost = cost_of(ui->world, ui->player, piece);
    const int across = max_int(floor_int(box.width / ENTRY_WIDTH), 1);
    int count = 0;
    GOODS_EACH (i, &cost)
        count++;
    count = min_int(count, across * floor_int(box.height / COST_HEIGHT));
    for (int i = 0; i < count; i++) {
        const int row = i / across;
        const float width = (float)min_int(count - row * across, across) * ENTRY_WIDTH;
        const Vec2 corner = {box.x + (box.width - width) / 2 + (float)(i % across) * ENTRY_WIDTH,
                             box.y + (float)row * COST_HEIGHT};
        draw_entry(ui, corner, cost.items[i], cost.counts[i]);
    }
}

static int count_affordable(const World *world, Entity who, KindId piece)
{
    int least = 0;
    int most = MOST_COUNTED;
    while (least < most) {
        const int middle = (least + most + 1) / 2;
        const Bill bill = supplies_bill(world, who, piece, middle);
        if (bill_can_be_paid(&bill))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

bool cost_print_stock(const World *world, Entity who, KindId piece, Text *text)
{
    const Bill bill = supplies_bill(world, who, piece, 1);
    if (is_creative(world))
        text_add(text, "Free");
    else if (bill_can_be_paid(&bill))
        text_format(text, "Enough for %d", count_affordable(world, who, piece));
    else if (bill.lacks_station)
        text_format(text, "Needs a %s",
                    title_of(config_kind(world->config, piece)->item.station).text);
    else
        quantities_print_missing(
            world->config,
            &(Goods){.items = {bill.lacking.items[0]}, .counts = {bill.lacking.counts[0]}}, text);
    return bill_can_be_paid(&bill);
}

void purse_draw(const UiContext *ui, Vec2 right)
{
    const float size = 40;
    const World *world = ui->world;
    const AssaultSettings *raid = assault_settings(world);
    const KindId money =
        raid && raid->decisive && raid->reward.count > 0
            ? config_find_kind(world->config, raid->reward.entries[0].name, FOR_CARRIED)
            : NO_SECTION;
    if (money == NO_SECTION)
        return;
    Canvas *canvas = ui->canvas;
    Text text = {0};
    text_format(&text, "%d %s", supplies_count(world, ui->player, money),
                kind_title(world, money).text);
    const float width = size + canvas_text_width(canvas, FACE_HEADING, text.bytes, -1) + 18;
    const Box card = {right.x - width, right.z - size / 2, width, size};
    canvas_card(canvas, card, 1);
    icon_draw(ui, (Box){card.x + 2, card.y, size, size}, money, 1);
    canvas_text(
        canvas,
        (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_ACCENT, 1), .shadow = true},
        card.x + size + 6, right.z - canvas_line_height(canvas, FACE_HEADING) / 2, text.bytes, -1);
    text_free(&text);
}
