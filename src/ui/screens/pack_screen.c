#include "ui/screens/pack_screen.h"

#include "sim/read_player.h"
#include "ui/hud/vitals.h"
#include "ui/screens/book_view.h"
#include "ui/widgets/item_info.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/tooltip.h"

static Stack stack_at(const World *world, Entity who, int slot)
{
    return slot >= FIRST_CHEST_SLOT
               ? inventory_get(opened_chest(world, who), slot - FIRST_CHEST_SLOT)
               : inventory_get(GET(world, Inventory, who), slot);
}

static void draw_slot(const UiContext *ui, Spot spot, bool is_lit)
{
    Canvas *canvas = ui->canvas;
    const Stack stack = stack_at(ui->world, ui->player, spot.index);
    slot_draw(ui, spot.box, stack, is_lit);
    if (spot.index < QUICK_SLOTS)
        slot_draw_key(ui, spot.box, spot.index);
    if (spot.index == SLOT_WORN && stack.count == 0)
        canvas_styled_symbol(canvas, SYMBOL_SHIELD, SYMBOL_FLAT, box_middle(spot.box), 26,
                             themed(canvas, HUE_SHADE, 0.45f));
    if (spot.index == QUICK_SLOTS / 2)
        skin_rule(canvas, (Vec2){spot.box.x - 2, spot.box.y - 12}, QUICK_SLOTS * SLOT_PITCH, 5,
                  themed(canvas, HUE_RUNE, 0.7f));
}

static void draw_panel(Canvas *canvas, Box box, const char *title)
{
    skin_panel(canvas, box);
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(box).x, box.y + 7}, title);
}

static void draw_pack(const UiContext *ui, const PackLayout *layout, Spot under)
{
    static const Vital needs[] = {VITAL_HEALTH, VITAL_FOOD, VITAL_WATER};
    Canvas *canvas = ui->canvas;
    const Box pack = layout->pack;
    Box row = layout->needs;
    Text build = {0};
    row.height /= COUNT_OF(needs);
    draw_panel(canvas, pack, "Pack");
    const int shown = config_difficulty(ui->world->config)->needs > 0 ? COUNT_OF(needs) : 1;
    for (int i = 0; i < shown; i++) {
        vital_draw_gauge(canvas, row, needs[i], vital_read(ui->world, ui->player, needs[i]));
        row.y += row.height;
    }
    text_format(&build, "%s Build", ui_key(ui, ACTION_BUILD).text);
    ARRAY_EACH (const Spot, spot, layout->spots) {
        const bool is_lit = spot->type == under.type && spot->index == under.index;
        if (spot->type == SPOT_SLOT)
            draw_slot(ui, *spot, is_lit);
        else if (spot->type == SPOT_BUILD)
            skin_button(canvas, spot->box, build.bytes, is_lit);
    }
    text_free(&build);
}

// It tells of a stack on the pointer, which has no tooltip.
static void draw_footer(const UiContext *ui, Box pack, bool is_lifting, Spot under)
{
    Canvas *canvas = ui->canvas;
    const Pen pen = {
        .face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 0.5f, .shadow = true};
    const Vec2 at = {box_middle(pack).x, pack.y + pack.height - 44};
    const Cap click = ui_cap(ui, MOUSE_BUTTON(LEFT), PAD_BUTTON(A));
    if (!is_lifting)
        canvas_format(canvas, pen, at.x, at.z, "%s Close. The world does not wait.",
                      ui_key(ui, ACTION_PACK).text);
    else if (under.type == SPOT_OUTSIDE)
        canvas_format(canvas, pen, at.x, at.z, "%s Drop it on the ground", click.text);
    else
        canvas_format(canvas, pen, at.x, at.z, "%s Put down       %s Put one down", click.text,
                      ui_cap(ui, MOUSE_BUTTON(RIGHT), PAD_BUTTON(X)).text);
}

static void print_actions(const UiContext *ui, Stack stack, Text *text)
{
    const Cap click = ui_cap(ui, MOUSE_BUTTON(LEFT), PAD_BUTTON(A));
    text_format(text, "%s Move    %s%s Send across\n", click.text,
                ui_cap(ui, SDL_SCANCODE_LSHIFT, PAD_RIGHT_TRIGGER).text,
                ui->uses_pad ? "" : click.text);
    if (stack.count > 1)
        text_format(text, "%s Split    ", ui_cap(ui, MOUSE_BUTTON(RIGHT), PAD_BUTTON(X)).text);
    text_format(text, "%s Drop", ui_key(ui, ACTION_DROP).text);
    if (!ui->uses_pad)
        text_format(text, "    %s\u2013%s Quick slot", ui_key(ui, ACTION_SLOT_1).text,
                    ui_key(ui, (Action)(ACTION_SLOT_1 + QUICK_SLOTS - 1)).text);
}

static void draw_tooltip(const UiContext *ui, Spot slot)
{
    const Config *config = ui->world->config;
    const Stack stack = stack_at(ui->world, ui->player, slot.index);
    if (stack.count == 0) {
        if (slot.index == SLOT_WORN)
            tooltip_draw(ui->canvas, slot.box, (Tooltip){.body = "Armour is worn here"});
        return;
    }
    const int durability = config_kind(config, stack.item)->item.durability;
    const Title title = heading_of(config_name(config, stack.item));
    Text wear = {0};
    Text about = {0};
    Text actions = {0};
    if (durability > 0)
        text_format(&wear, "%d of %d uses left", max_int(durability - stack.wear, 0), durability);
    item_info_print(ui, stack.item, &about);
    print_actions(ui, stack, &actions);
    tooltip_draw(ui->canvas, slot.box,
                 (Tooltip){.title = title.text,
                           .note = wear.bytes,
                           .note_hue = is_nearly_worn_out(config, stack) ? HUE_ALERT : HUE_GOOD,
                           .stats = item_info_stats(config, stack.item),
                           .body = about.bytes,
                           .actions = actions.bytes});
    text_free(&wear);
    text_free(&about);
    text_free(&actions);
}

static void note_pointed(PackScreen *screen, const PackLayout *layout, Spot under)
{
    for (int i = 0; under.type == SPOT_ENTRY && i < layout->entries.count; i++)
        if (layout->entries.items[i] == under.index)
            screen->last_pointed = i;
}

void pack_screen_draw(const UiContext *ui, PackScreen *screen, vec2s pointer)
{
    if (!screen->is_held_still)
        recipe_book_take_stock(&screen->book, ui->world, ui->player);
    const Spot under = pack_screen_spot(ui, screen, pointer);
    const Stack lifted = stack_at(ui->world, ui->player, SLOT_LIFTED);
    PackLayout layout = pack_layout(ui, screen);
    screen->is_held_still = box_holds(layout.grid, pointer);
    note_pointed(screen, &layout, under);
    if (opened_chest(ui->world, ui->player))
        draw_panel(ui->canvas, layout.book, "Chest");
    else
        book_view_draw(ui, screen, &layout, under);
    draw_pack(ui, &layout, under);
    draw_footer(ui, layout.pack, lifted.count > 0, under);
    if (lifted.count > 0)
        stack_draw(
            ui, (Box){pointer.x - SLOT_SIZE / 2, pointer.y - SLOT_SIZE / 2, SLOT_SIZE, SLOT_SIZE},
            lifted);
    else if (under.type == SPOT_SLOT)
        draw_tooltip(ui, under);
    else
        book_view_draw_tooltip(ui, screen, under);
    pack_layout_free(&layout);
}
