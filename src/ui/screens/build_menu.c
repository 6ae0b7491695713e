#include "ui/screens/build_menu.h"

#include "ui/widgets/costs.h"
#include "ui/widgets/item_info.h"
#include "ui/widgets/skin.h"
#include "ui/words/quantities.h"

#define INSET PANEL_INSET
#define GAP 6.0f
#define HEADING_HEIGHT 48.0f
#define SIDE_WIDTH 172.0f
#define CARD_WIDTH 140.0f
#define CARD_HEIGHT 200.0f
#define PICTURE_SIZE 96.0f
#define GRID_HEIGHT (2 * (CARD_HEIGHT + GAP))
#define DETAILS_HEIGHT 128.0f
#define FOOTER_HEIGHT 44.0f
#define MORE_WIDTH 160.0f
#define PANEL_WIDTH (2 * INSET + SIDE_WIDTH + CARD_COLUMNS * (CARD_WIDTH + GAP))
#define PANEL_HEIGHT (HEADING_HEIGHT + GRID_HEIGHT + DETAILS_HEIGHT + FOOTER_HEIGHT)

static Box panel_box(const Canvas *canvas)
{
    return (Box){(canvas->width - PANEL_WIDTH) / 2, (canvas->height - PANEL_HEIGHT) / 2 - 4,
                 PANEL_WIDTH, PANEL_HEIGHT};
}

static Box category_box(Box panel, int row)
{
    const float pitch = GRID_HEIGHT / CATEGORY_COUNT;
    return (Box){panel.x + INSET, panel.y + HEADING_HEIGHT + pitch * (float)row, SIDE_WIDTH - GAP,
                 pitch - GAP};
}

static Box card_box(Box panel, int place)
{
    const int row = place % CARDS_SHOWN / CARD_COLUMNS;
    return (Box){
        panel.x + INSET + SIDE_WIDTH + GAP + (CARD_WIDTH + GAP) * (float)(place % CARD_COLUMNS),
        panel.y + HEADING_HEIGHT + (CARD_HEIGHT + GAP) * (float)row, CARD_WIDTH, CARD_HEIGHT};
}

static Box more_box(Box panel)
{
    return (Box){panel.x + panel.width - INSET - MORE_WIDTH, panel.y + FRAME_BEAM, MORE_WIDTH,
                 HEADING_HEIGHT - FRAME_BEAM};
}

// A change of config can leave the cursor past the end.
static int first_shown(const KindIds *pieces, BuildMenu menu)
{
    return max_int(min_int(menu.place, pieces->count - 1), 0) / CARDS_SHOWN * CARDS_SHOWN;
}

BuildMenu build_menu_settled(const Config *config, BuildMenu menu)
{
    for (int tries = 0; tries < CATEGORY_COUNT && catalogue_count(config, menu.category) == 0;
         tries++)
        menu = (BuildMenu){.category = (Category)((menu.category + 1) % CATEGORY_COUNT)};
    return menu;
}

MenuSpot build_menu_spot(const UiContext *ui, BuildMenu menu, vec2s point)
{
    const Box panel = panel_box(ui->canvas);
    KindIds pieces = catalogue_list(ui->world->config, menu.category);
    const int first = first_shown(&pieces, menu);
    const int end = min_int(first + CARDS_SHOWN, pieces.count);
    MenuSpot spot = {.part = MENU_PART_NONE, .cursor = menu};
    int row = 0;
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        if (catalogue_count(ui->world->config, category) > 0 &&
            box_holds(category_box(panel, row++), point))
            spot = (MenuSpot){MENU_PART_CATEGORY, {.category = category}};
    for (int place = first; place < end; place++)
        if (box_holds(card_box(panel, place), point))
            spot = (MenuSpot){MENU_PART_CARD, {menu.category, place}};
    if (pieces.count > CARDS_SHOWN && box_holds(more_box(panel), point))
        spot = (MenuSpot){MENU_PART_MORE, {menu.category, end % pieces.count}};
    ARRAY_FREE(pieces);
    return spot;
}

KindId build_menu_piece(const Config *config, BuildMenu menu)
{
    KindIds pieces = catalogue_list(config, menu.category);
    const KindId piece = menu.place < pieces.count ? pieces.items[menu.place] : NO_SECTION;
    ARRAY_FREE(pieces);
    return piece;
}

static void draw_categories(const UiContext *ui, Box panel, Category open, vec2s pointer)
{
    Canvas *canvas = ui->canvas;
    int row = 0;
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        if (catalogue_count(ui->world->config, category) == 0)
            continue;
        const Box box = category_box(panel, row++);
        const bool is_open = category == open;
        skin_button(canvas, box, category_name(ui->world->config, category), is_open);
        if (!is_open && box_holds(box, pointer))
            canvas_patch(canvas, PATCH_GLOW, box, themed(canvas, HUE_TEXT, 0.4f));
    }
}

static void write_across(Canvas *canvas, Pen pen, Box box, const char *text)
{
    pen.align = 0.5f;
    canvas_text(canvas, pen, box.x + box.width / 2, box.y, text,
                canvas_fit(canvas, pen.face, text, box.width));
}

// What it is built on takes the second row.
static void draw_upgrade_cost(const UiContext *ui, Box box, KindId piece)
{
    const Kind *kind = config_kind(ui->world->config, piece);
    Text text = {0};
    box.height = COST_HEIGHT;
    cost_draw(ui, box, piece);
    box.y += COST_HEIGHT + 3;
    text_format(&text, "On a %s", title_of(kind->building.upgrades).text);
    write_across(ui->canvas, (Pen){.face = FACE_SMALL, .colour = themed(ui->canvas, HUE_TEXT, 1)},
                 box, text.bytes);
    text_free(&text);
}

static void draw_card(const UiContext *ui, Box card, KindId piece, bool lit)
{
    Canvas *canvas = ui->canvas;
    const Kind *kind = config_kind(ui->world->config, piece);
    const int yield = yield_of(kind);
    Text stock = {0};
    const bool possible = cost_print_stock(ui->world, ui->player, piece, &stock);
    canvas_card(canvas, card, 1);
    canvas_patch(canvas, PATCH_SLOT, (Box){card.x, card.y, card.width, PICTURE_SIZE + 10},
                 untinted(possible ? 1 : 0.8f, 1));
    if (lit)
        skin_glow(canvas, card);
    icon_draw(
        ui, (Box){card.x + (card.width - PICTURE_SIZE) / 2, card.y + 5, PICTURE_SIZE, PICTURE_SIZE},
        piece, 1);
    if (yield > 1)
        canvas_format(canvas,
                      (Pen){.face = FACE_SMALL,
                            .colour = themed(canvas, HUE_TEXT, 1),
                            .align = 1,
                            .shadow = true},
                      card.x + card.width - 9, card.y + GAP - 1, "Makes %d", yield);
    if (defence_has_range(kind))
        canvas_format(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1), .shadow = true},
            card.x + 9, card.y + GAP - 1, "%.0f m", (double)kind->building.trigger_range);
    Box row = {card.x, card.y + PICTURE_SIZE + 11, card.width, 2 * COST_HEIGHT};
    write_across(canvas,
                 (Pen){.face = FACE_BOLD, .colour = themed(canvas, lit ? HUE_ACCENT : HUE_TEXT, 1)},
                 row, heading_of(config_name(ui->world->config, piece)).text);
    row.y += COST_HEIGHT - 2;
    if (is_upgrade(kind))
        draw_upgrade_cost(ui, row, piece);
    else
        cost_draw(ui, row, piece);
    row.y += row.height + 3;
    write_across(
        canvas,
        (Pen){.face = FACE_SMALL, .colour = themed(canvas, possible ? HUE_GOOD : HUE_ALERT, 1)},
        row, stock.bytes);
    text_free(&stock);
}

static void print_making(const World *world, Entity who, KindId piece, Text *text)
{
    const ItemTraits *ware = &config_kind(world->config, piece)->item;
    const Goods cost = cost_of(world, who, piece);
    const int ready = supplies_count(world, who, piece);
    GOODS_EACH (i, &cost) {
        text_separate(text, ", ");
        quantity_print_need(world->config, cost.items[i], cost.counts[i],
                            supplies_count(world, who, cost.items[i]), text);
    }
    if (ware->yield > 1)
        text_format(text, "\nMakes %d at a time", ware->yield);
    if (!name_equal(ware->station, "none"))
        text_format(text, "%s a %s close by", ware->yield > 1 ? ", with" : "\nNeeds",
                    title_of(ware->station).text);
    if (ready > 0)
        text_format(text, "\nYou have %d ready-made", ready);
}

static void draw_details(const UiContext *ui, Box panel, KindId piece)
{
    Canvas *canvas = ui->canvas;
    const Box sheet = {panel.x + INSET - 4, panel.y + HEADING_HEIGHT + GRID_HEIGHT,
                       panel.width - 2 * INSET + 8, DETAILS_HEIGHT};
    const float left = sheet.x + INSET;
    const float top = sheet.y + 14;
    const float split = card_box(panel, 1).x;
    const float height = DETAILS_HEIGHT - 26;
    Text text = {0};
    skin_begin_sheet(canvas, sheet);
    canvas_text(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_ACCENT, 1)}, left,
                top - 2, heading_of(config_name(ui->world->config, piece)).text, -1);
    print_making(ui->world, ui->player, piece, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_FADED, 1)},
                     (Box){left, top + COST_HEIGHT + 4, split - left - INSET, height - COST_HEIGHT},
                     text_string(&text));
    text_truncate(&text, 0);
    item_info_print(ui, piece, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = themed(canvas, HUE_TEXT, 1)},
                     (Box){split, top, panel.x + panel.width - 2 * INSET - split, height},
                     text_string(&text));
    skin_end_sheet(canvas);
    text_free(&text);
}

static void draw_margins(const UiContext *ui, Box panel)
{
    Canvas *canvas = ui->canvas;
    const Pen faded = {.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)};
    const bool is_pad = ui->uses_pad;
    Text text = {0};
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(panel).x, panel.y + 3}, "Build");
    purse_draw(ui, (Vec2){panel.x + INSET + SIDE_WIDTH - GAP,
                          panel.y + HEADING_HEIGHT + GRID_HEIGHT - 30});
    if (!is_creative(ui->world) &&
        catalogue_offers(ui->world->config, SHAPE_FURNITURE, PURPOSE_CHEST))
        canvas_format(canvas, faded, panel.x + 2 * INSET, panel.y + 23,
                      "From your pack, and from chests within %.0f m",
                      (double)kind_of(ui->world, ui->player)->survival.supply_range);
    text_format(&text, "%s Choose       ", ui_cap(ui, MOUSE_BUTTON(LEFT), PAD_BUTTON(A)).text);
    text_format(&text, "%s%s Move       ", ui_cap(ui, SDL_SCANCODE_LEFT, CAP_DPAD).text,
                is_pad ? "" : cap_of(SDL_SCANCODE_RIGHT).text);
    text_format(&text, "%s%s Category       ",
                ui_cap(ui, SDL_SCANCODE_PAGEUP, PAD_BUTTON(LEFTSHOULDER)).text,
                ui_cap(ui, SDL_SCANCODE_PAGEDOWN, PAD_BUTTON(RIGHTSHOULDER)).text);
    text_format(&text, "%s Pack       %s Close", ui_key(ui, ACTION_PACK).text,
                ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
    write_across(canvas, faded,
                 (Box){panel.x, panel.y + panel.height - FOOTER_HEIGHT + 5, panel.width, 0},
                 text.bytes);
    text_free(&text);
}

void build_menu_draw(const UiContext *ui, BuildMenu menu, vec2s pointer)
{
    Canvas *canvas = ui->canvas;
    const Box panel = panel_box(canvas);
    const Box more = more_box(panel);
    menu = build_menu_settled(ui->world->config, menu);
    KindIds pieces = catalogue_list(ui->world->config, menu.category);
    const int first = first_shown(&pieces, menu);
    skin_panel(canvas, panel);
    draw_margins(ui, panel);
    draw_categories(ui, panel, menu.category, pointer);
    for (int place = first; place < min_int(first + CARDS_SHOWN, pieces.count); place++)
        draw_card(ui, card_box(panel, place), pieces.items[place], place == menu.place);
    if (pieces.count > CARDS_SHOWN)
        canvas_format(
            canvas,
            (Pen){.face = FACE_TEXT,
                  .colour = themed(canvas, box_holds(more, pointer) ? HUE_ACCENT : HUE_TEXT, 1),
                  .align = 1},
            more.x + more.width - INSET, more.y + 8, "Page %d of %d \u25BE",
            first / CARDS_SHOWN + 1, (pieces.count - 1) / CARDS_SHOWN + 1);
    if (menu.place < pieces.count)
        draw_details(ui, panel, pieces.items[menu.place]);
    ARRAY_FREE(pieces);
}
