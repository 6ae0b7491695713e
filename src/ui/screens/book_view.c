#include "ui/screens/book_view.h"

#include "core/utf8.h"
#include "sim/read_player.h"
#include "ui/widgets/item_info.h"
#include "ui/widgets/skin.h"
#include "ui/widgets/stat_tags.h"
#include "ui/widgets/tooltip.h"
#include "ui/words/quantities.h"

#define PORTRAIT 64.0f
#define COST_PITCH 27.0f
#define FOOT_HEIGHT 20.0f

static const char *const page_names[PAGE_COUNT] = {"Recipes", "Items", "Creatures"};

static const struct {
    const char *name;
    Symbol symbol;
} chapters[CHAPTER_COUNT] = {
    [CHAPTER_ALL] = {"Everything", SYMBOL_GRID},
    [CHAPTER_TOOLS] = {"Tools", SYMBOL_AXE},
    [CHAPTER_ARMS] = {"Arms, armour", SYMBOL_SWORD},
    [CHAPTER_FOOD] = {"Food, healing", SYMBOL_MEAT},
    [CHAPTER_MATERIALS] = {"Materials", SYMBOL_BLOCK},
    [CHAPTER_BUILDINGS] = {"Buildings", SYMBOL_HOUSE},
    [CHAPTER_GOLEMS] = {"Golems, runes", SYMBOL_RUNESTONE},
};

static bool can_be_had(const UiContext *ui, Page page, KindId id)
{
    Error why_not;
    return page != PAGE_RECIPES || craft_is_possible(ui->world, ui->player, id, 1, &why_not);
}

static void draw_tab(Canvas *canvas, const RecipeBook *book, Spot tab, bool is_lit)
{
    const bool is_open = tab.type == SPOT_PAGE
                             ? (int)book->page == tab.index
                             : (int)book->chapter == tab.index && !book->search[0];
    const Colour colour = themed(canvas, is_open ? HUE_ACCENT : HUE_TEXT, 1);
    skin_tab(canvas, tab.box, is_open, is_lit);
    if (tab.type == SPOT_PAGE)
        skin_write(canvas,
                   (Pen){.face = FACE_HEADING, .colour = colour, .align = 0.5f, .shadow = true},
                   tab.box, page_names[tab.index]);
    else
        canvas_symbol(canvas, chapters[tab.index].symbol, box_middle(tab.box), 21, colour);
}

static void draw_search(const UiContext *ui, const PackScreen *screen, Box box)
{
    Canvas *canvas = ui->canvas;
    const char *typed = screen->book.search;
    const Box words = {box.x + 29, box.y, box.width - 38, box.height};
    while (canvas_text_width(canvas, FACE_TEXT, typed, -1) > words.width)
        utf8_next(&typed);
    skin_well(canvas, box, screen->is_searching);
    canvas_symbol(canvas, SYMBOL_LENS, (Vec2){box.x + 15, box_middle(box).z}, 15,
                  themed(canvas, HUE_FADED, 1));
    skin_write(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, 1)}, words, typed);
    if (screen->is_searching) {
        skin_caret(canvas, box, words.x + canvas_text_width(canvas, FACE_TEXT, typed, -1));
    } else if (!typed[0]) {
        const Colour faded = themed(canvas, HUE_FADED, 1);
        skin_write(canvas, (Pen){.colour = faded}, words, "Search");
        if (!ui->uses_pad)
            skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = faded, .align = 1}, words,
                       cap_of(SEARCH_KEY).text);
    }
}

// What can be made stands on stone, with a tick. What cannot is only a sketch on the page.
static void draw_entry(const UiContext *ui, Page page, Spot entry, bool is_lit)
{
    Canvas *canvas = ui->canvas;
    const Box box = entry.box;
    const bool is_ready = can_be_had(ui, page, entry.index);
    if (is_ready)
        canvas_patch(canvas, PATCH_SLOT, box, untinted(1, 1));
    else
        canvas_patch(canvas, PATCH_FLAT, box, themed(canvas, HUE_DIM, 0.22f));
    if (is_lit && is_ready)
        skin_glow(canvas, box);
    else if (is_lit)
        canvas_patch(canvas, PATCH_GLOW, box, themed(canvas, HUE_RUNE, 1));
    icon_draw(ui, box_inset(box, 2), entry.index, is_ready || is_lit ? 1 : 0.62f);
    if (is_ready && !is_creative(ui->world))
        canvas_styled_symbol(canvas, SYMBOL_TICK, SYMBOL_OUTLINED,
                             (Vec2){box.x + box.width - 10, box.y + box.height - 10}, 13,
                             themed_bright(canvas, HUE_GOOD, 1));
}

static void draw_verdict(Canvas *canvas, Vec2 middle, bool is_met)
{
    canvas_symbol(canvas, is_met ? SYMBOL_TICK : SYMBOL_CROSS, middle, 12,
                  themed(canvas, is_met ? HUE_GOOD : HUE_ALERT, 1));
}

// Each ingredient, with how many the player has if there is room, two to a row. Returns their
// height.
static float draw_costs(const UiContext *ui, Box box, KindId item)
{
    const World *world = ui->world;
    Canvas *canvas = ui->canvas;
    const NameList *recipe = &config_kind(world->config, item)->item.recipe;
    const int rows = (recipe->count + 1) / 2;
    Text text = {0};
    for (int i = 0; i < recipe->count; i++) {
        const struct ListEntry *entry = &recipe->entries[i];
        const KindId part = config_find(world->config, entry->name);
        const int has = inventory_count(GET(world, Inventory, ui->player), part);
        const bool is_met = has >= entry->amount || is_creative(world);
        const int row = i / 2;
        const Box cell = {box.x + (i % 2 ? box.width / 2 : 0), box.y + COST_PITCH * (float)row,
                          box.width / 2, COST_PITCH};
        draw_verdict(canvas, (Vec2){cell.x + 7, box_middle(cell).z}, is_met);
        icon_draw(ui, (Box){cell.x + 17, cell.y, COST_PITCH, COST_PITCH}, part, 1);
        const Box words = {cell.x + 46, cell.y, cell.width - 46, cell.height};
        text_truncate(&text, 0);
        quantity_print_need(world->config, part, entry->amount, has, &text);
        if (canvas_text_width(canvas, FACE_SMALL, text.bytes, -1) > words.width) {
            text_truncate(&text, 0);
            quantity_print(world->config, part, entry->amount, &text);
        }
        const bool is_long = canvas_text_width(canvas, FACE_TEXT, text.bytes, -1) > words.width;
        skin_write(canvas,
                   (Pen){.face = is_long ? FACE_SMALL : FACE_TEXT,
                         .colour = themed(canvas, is_met ? HUE_TEXT : HUE_ALERT, 1)},
                   words, text.bytes);
    }
    text_free(&text);
    return COST_PITCH * (float)rows;
}

static void draw_station(const UiContext *ui, Box line, KindId item)
{
    const World *world = ui->world;
    const char *station = config_kind(world->config, item)->item.station;
    const bool is_by_hand = name_equal(station, "none");
    const Service service =
        is_by_hand || is_creative(world) ? SERVICE_READY : craft_service(world, ui->player, item);
    Text text = {0};
    if (is_by_hand)
        text_add(&text, "By hand, anywhere");
    else
        text_format(&text, "At a %s %s", title_of(station).text, service_shortfall(service));
    draw_verdict(ui->canvas, (Vec2){line.x + 7, box_middle(line).z}, service == SERVICE_READY);
    skin_write(
        ui->canvas,
        (Pen){.colour = themed(ui->canvas, service == SERVICE_READY ? HUE_FADED : HUE_ALERT, 1)},
        (Box){line.x + 20, line.y, line.width - 20, line.height}, text.bytes);
    text_free(&text);
}

static Box below(Box box, float used)
{
    return (Box){box.x, box.y + used, box.width, max_float(box.height - used, 1)};
}

static void draw_actions(const UiContext *ui, Box line, Page page)
{
    static const char *const verbs[PAGE_COUNT][2] = {
        {"Make", "Make five"}, {"Take one", "Take a stack"}, {"Spawn one", "Spawn ten"}};
    const Cap click = ui_cap(ui, MOUSE_BUTTON(LEFT), PAD_BUTTON(A));
    canvas_format(
        ui->canvas,
        (Pen){.face = FACE_SMALL, .colour = themed(ui->canvas, HUE_FADED, 1), .align = 0.5f},
        box_middle(line).x, line.y, "%s %s       %s%s %s", click.text, verbs[page][0],
        ui_cap(ui, SDL_SCANCODE_LSHIFT, PAD_RIGHT_TRIGGER).text, ui->uses_pad ? "" : click.text,
        verbs[page][1]);
}

static void draw_details(const UiContext *ui, Box box, Page page, KindId id)
{
    Canvas *canvas = ui->canvas;
    const Config *config = ui->world->config;
    const int yield = page == PAGE_RECIPES ? yield_of(config_kind(config, id)) : 1;
    const Box beside = {box.x + PORTRAIT + 12, box.y + 4, box.width - PORTRAIT - 12, 28};
    Box body = {box.x, box.y + PORTRAIT, box.width, box.height - PORTRAIT - FOOT_HEIGHT};
    Text text = {0};
    icon_draw(ui, (Box){box.x, box.y, PORTRAIT, PORTRAIT}, id, 1);
    quantity_print_stack(config, id, yield, &text);
    skin_write(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_ACCENT, 1)}, beside,
               text.bytes);
    if (page == PAGE_RECIPES) {
        draw_station(ui, (Box){beside.x, beside.y + beside.height, beside.width, 22}, id);
        body = below(body, draw_costs(ui, body, id) + 4);
    }
    const Stats stats = item_info_stats(config, id);
    body = below(body, stat_tags_draw(canvas, body, &stats));
    text_truncate(&text, 0);
    if (page != PAGE_CREATURES)
        item_info_print(ui, id, &text);
    canvas_paragraph(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1)}, body,
                     text_string(&text));
    draw_actions(ui, (Box){box.x, box.y + box.height - FOOT_HEIGHT + 2, box.width, 0}, page);
    text_free(&text);
}

static void draw_sheet(const UiContext *ui, const PackScreen *screen, const PackLayout *layout)
{
    Canvas *canvas = ui->canvas;
    const Page page = recipe_book_page(&screen->book, ui->world);
    const Box grid = layout->grid;
    const int count = layout->entries.count;
    const KindId described =
        count > 0 ? layout->entries.items[min_int(screen->last_pointed, count - 1)] : NO_SECTION;
    const char *heading =
        page == PAGE_CREATURES ? page_names[page] : chapters[screen->book.chapter].name;
    skin_begin_sheet(canvas, layout->sheet);
    canvas_text(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_TEXT, 1)}, grid.x,
                grid.y - 36, screen->book.search[0] ? "Found" : heading, -1);
    ARRAY_EACH (const Spot, spot, layout->spots) {
        if (spot->type == SPOT_ENTRY)
            draw_entry(ui, page, *spot, spot->index == described);
        else if (spot->type == SPOT_SEARCH)
            draw_search(ui, screen, spot->box);
        else if (spot->type == SPOT_SCROLLBAR)
            skin_scrollbar(canvas, (Box){spot->box.x + 5, grid.y, 6, grid.height}, spot->index,
                           BOOK_ROWS, screen->first_row);
    }
    skin_rule(canvas, (Vec2){box_middle(layout->sheet).x, layout->details.y - 11}, grid.width, 3,
              themed(canvas, HUE_FADED, 1));
    if (described == NO_SECTION)
        skin_write(canvas, (Pen){.colour = themed(canvas, HUE_FADED, 1), .align = 0.5f}, grid,
                   screen->book.search[0] ? "Nothing by that name" : "Nothing here yet");
    else
        draw_details(ui, layout->details, page, described);
    skin_end_sheet(canvas);
}

void book_view_draw(const UiContext *ui, const PackScreen *screen, const PackLayout *layout,
                    Spot under)
{
    Canvas *canvas = ui->canvas;
    const Box book = layout->book;
    skin_panel(canvas, book);
    draw_sheet(ui, screen, layout);
    if (!is_creative(ui->world))
        skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(book).x, book.y + 7},
                    page_names[PAGE_RECIPES]);
    ARRAY_EACH (const Spot, spot, layout->spots)
        if (spot->type == SPOT_PAGE || spot->type == SPOT_CHAPTER)
            draw_tab(canvas, &screen->book, *spot,
                     spot->type == under.type && spot->index == under.index);
    for (int side = 0; side < 2 && ui->uses_pad; side++)
        canvas_text(canvas,
                    (Pen){.face = FACE_SMALL, .colour = untinted(1, 1), .align = (float)!side},
                    layout->grid.x + (float)side * layout->grid.width, book.y + 46,
                    cap_of(side ? PAD_BUTTON(RIGHTSHOULDER) : PAD_BUTTON(LEFTSHOULDER)).text, -1);
}

void book_view_draw_tooltip(const UiContext *ui, const PackScreen *screen, Spot under)
{
    if (under.type == SPOT_CHAPTER && under.index != (int)screen->book.chapter)
        tooltip_draw(ui->canvas, (Box){under.box.x - 6, under.box.y + under.box.height + 4, 0, 0},
                     (Tooltip){.body = chapters[under.index].name});
}
