#include "ui/build_menu.h"

#include "ui/about.h"
#include "ui/costs.h"

#define INSET 12.0f
#define GAP 6.0f
#define HEADING_HEIGHT 44.0f
#define SIDE_WIDTH 176.0f
#define CARD_WIDTH 142.0f
#define CARD_HEIGHT 208.0f
#define PICTURE_SIZE 118.0f
#define GRID_HEIGHT (2 * (CARD_HEIGHT + GAP))
#define DETAILS_HEIGHT 108.0f
#define LIFT 38.0f // above the middle, to leave the player's needs in sight
#define FOOTER_HEIGHT 30.0f
#define MORE_WIDTH 160.0f
#define PANEL_WIDTH (2 * INSET + SIDE_WIDTH + CARD_COLUMNS * (CARD_WIDTH + GAP))
#define PANEL_HEIGHT (HEADING_HEIGHT + GRID_HEIGHT + DETAILS_HEIGHT + FOOTER_HEIGHT)

static Box panel_box(const Canvas *canvas)
{
    return (Box){(canvas->width - PANEL_WIDTH) / 2, (canvas->height - PANEL_HEIGHT) / 2 - LIFT,
                 PANEL_WIDTH, PANEL_HEIGHT};
}

static Box category_box(Box panel, Category category)
{
    const float pitch = GRID_HEIGHT / CATEGORY_COUNT;
    return (Box){panel.x + INSET, panel.y + HEADING_HEIGHT + pitch * (float)category,
                 SIDE_WIDTH - GAP, pitch - GAP};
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
    return (Box){panel.x + panel.width - INSET - MORE_WIDTH, panel.y + GAP, MORE_WIDTH,
                 HEADING_HEIGHT - 2 * GAP};
}

// A change of config can leave the cursor past the end.
static int first_shown(const KindIds *pieces, BuildMenu menu)
{
    return max_int(min_int(menu.place, pieces->count - 1), 0) / CARDS_SHOWN * CARDS_SHOWN;
}

MenuSpot build_menu_spot(const Easel *easel, BuildMenu menu, vec2s point)
{
    const Box panel = panel_box(easel->canvas);
    KindIds pieces = catalogue_list(easel->world->config, menu.category);
    const int first = first_shown(&pieces, menu);
    const int end = min_int(first + CARDS_SHOWN, pieces.count);
    MenuSpot spot = {.part = MENU_PART_NONE, .cursor = menu};
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        if (box_holds(category_box(panel, category), point))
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

static void draw_categories(Canvas *canvas, Box panel, Category open, vec2s pointer)
{
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        const Box box = category_box(panel, category);
        const bool is_open = category == open;
        canvas_box(canvas, box,
                   is_open ? rgba(GOLD, 1) : rgba(PAPER, box_holds(box, pointer) ? 0.16f : 0.05f));
        canvas_text(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(is_open ? INK : PAPER, 1)},
                    box.x + 10,
                    box.y + (box.height - canvas_line_height(canvas, FACE_TEXT)) / 2 + 1,
                    category_name(category), -1);
    }
}

static void write_across(Canvas *canvas, Pen pen, Box box, const char *text)
{
    pen.align = 0.5f;
    canvas_text(canvas, pen, box.x + box.width / 2, box.y, text,
                canvas_fit(canvas, pen.face, text, box.width));
}

static void draw_card(const Easel *easel, Box card, KindId piece, bool lit)
{
    Canvas *canvas = easel->canvas;
    const int yield = yield_of(config_kind(easel->world->config, piece));
    Text stock = {0};
    const bool possible = cost_print_stock(easel->world, easel->player, piece, &stock);
    slot_draw(easel, card, NO_STACK, lit);
    icon_draw(easel,
              (Box){card.x + (card.width - PICTURE_SIZE) / 2, card.y, PICTURE_SIZE, PICTURE_SIZE},
              piece, possible ? 1 : 0.6f);
    if (yield > 1)
        canvas_format(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(FADED, 1), .align = 1},
                      card.x + card.width - GAP, card.y + GAP, "\u00D7%d", yield);
    Box row = {card.x, card.y + PICTURE_SIZE - 2, card.width, 2 * COST_HEIGHT};
    write_across(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(lit ? GOLD : PAPER, 1)}, row,
                 heading_of(config_name(easel->world->config, piece)).text);
    row.y += COST_HEIGHT;
    cost_draw(easel, row, piece);
    row.y += row.height + 3;
    write_across(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(possible ? MOSS : ALERT, 1)}, row,
                 stock.bytes);
    text_free(&stock);
}

static void print_making(const World *world, Entity who, KindId piece, Text *text)
{
    const Ware *ware = &config_kind(world->config, piece)->item;
    const Goods cost = cost_of(world, who, piece);
    const int ready = supplies_count(world, who, piece);
    if (ware->yield > 1)
        text_format(text, "Made %d at a time, from ", ware->yield);
    else
        text_add(text, "Made from ");
    goods_print(world->config, &cost, text);
    if (!name_equal(ware->station, "none"))
        text_format(text, ", with a %s close by", title_of(ware->station).text);
    if (ready > 0)
        text_format(text, "\nYou have %d ready-made", ready);
}

static void draw_details(const Easel *easel, Box panel, KindId piece)
{
    Canvas *canvas = easel->canvas;
    const float left = panel.x + INSET;
    const float top = panel.y + HEADING_HEIGHT + GRID_HEIGHT + GAP;
    const float split = card_box(panel, 1).x;
    const float height = DETAILS_HEIGHT - GAP;
    Text text = {0};
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(GOLD, 1)}, left, top,
                heading_of(config_name(easel->world->config, piece)).text, -1);
    print_making(easel->world, easel->player, piece, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(FADED, 1)},
                     (Box){left, top + COST_HEIGHT, split - left - INSET, height - COST_HEIGHT},
                     text.bytes);
    text_truncate(&text, 0);
    about_print(easel->world->config, piece, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(PAPER, 1)},
                     (Box){split, top, panel.x + panel.width - INSET - split, height},
                     text_string(&text));
    text_free(&text);
}

static void draw_margins(const Easel *easel, Box panel)
{
    Canvas *canvas = easel->canvas;
    const Pen faded = {.face = FACE_SMALL, .colour = rgba(FADED, 1)};
    const float footer = panel.y + panel.height - FOOTER_HEIGHT;
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(GOLD, 1)}, panel.x + INSET,
                panel.y + INSET, "Build", -1);
    if (!is_creative(easel->world))
        canvas_format(canvas, faded, card_box(panel, 0).x, panel.y + INSET + 2,
                      "Materials come from your pack, and from chests within %.0f m",
                      (double)kind_of(easel->world, easel->player)->survival.supply_range);
    canvas_box(canvas, (Box){panel.x, footer, panel.width, FOOTER_HEIGHT}, rgba(0, 0.25f));
    canvas_format(canvas, faded, panel.x + INSET, footer + GAP,
                  easel->uses_pad
                      ? "Pad A: choose      D-pad: move      LB, RB: category      %s: pack      "
                        "Pad B: close"
                      : "Click or Enter: choose      Arrows or the wheel: move      Page Up, Page "
                        "Down: category      %s: pack      Esc: close",
                  easel_key(easel, ACTION_PACK).text);
}

void build_menu_draw(const Easel *easel, BuildMenu menu, vec2s pointer)
{
    Canvas *canvas = easel->canvas;
    const Box panel = panel_box(canvas);
    const Box more = more_box(panel);
    KindIds pieces = catalogue_list(easel->world->config, menu.category);
    const int first = first_shown(&pieces, menu);
    canvas_box(canvas, panel, rgba(INK, 0.96f));
    draw_margins(easel, panel);
    draw_categories(canvas, panel, menu.category, pointer);
    for (int place = first; place < min_int(first + CARDS_SHOWN, pieces.count); place++)
        draw_card(easel, card_box(panel, place), pieces.items[place], place == menu.place);
    if (pieces.count > CARDS_SHOWN)
        canvas_format(canvas,
                      (Pen){.face = FACE_TEXT,
                            .colour = rgba(box_holds(more, pointer) ? GOLD : PAPER, 1),
                            .align = 1},
                      more.x + more.width, more.y + GAP, "page %d of %d \u25BE",
                      first / CARDS_SHOWN + 1, (pieces.count - 1) / CARDS_SHOWN + 1);
    if (menu.place < pieces.count)
        draw_details(easel, panel, pieces.items[menu.place]);
    ARRAY_FREE(pieces);
}
