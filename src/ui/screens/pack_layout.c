#include "ui/screens/pack_layout.h"

#include "sim/read_player.h"
#include "ui/widgets/skin.h"

#define GAP (SLOT_PITCH - SLOT_SIZE)
#define INSET 18.0f
#define HEAD 44.0f
#define PACK_WIDTH (QUICK_SLOTS * SLOT_PITCH - GAP + 2 * INSET)
#define PACK_HEIGHT 424.0f
#define QUICK_TOP (HEAD + 3 * SLOT_PITCH + 20)
#define LOWER_TOP (QUICK_TOP + SLOT_PITCH + 14)
#define BOOK_WIDTH 464.0f
#define BOOK_HEIGHT 636.0f
#define BOOK_MARGIN 34.0f
#define TAB_HEIGHT 38.0f
#define CHAPTERS_TOP 36.0f
#define SEARCH_WIDTH 190.0f

// Between the pack and a panel of that width.
static float gap_beside(const Canvas *canvas, float width)
{
    return clamp(canvas->width - PACK_WIDTH - width - 2 * GAP, 0, 16);
}

static Box cell_of(Vec2 corner, int columns, int index)
{
    const int row = index / columns;
    return (Box){corner.x + (float)(index % columns) * SLOT_PITCH,
                 corner.z + (float)row * SLOT_PITCH, SLOT_SIZE, SLOT_SIZE};
}

static void add_slots(PackLayout *layout, Vec2 corner, int first, int count)
{
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(layout->spots, (Spot){SPOT_SLOT, first + i, cell_of(corner, QUICK_SLOTS, i)});
}

static void lay_out_pack(PackLayout *layout)
{
    const Box pack = layout->pack;
    const float left = pack.x + INSET;
    const float lower = pack.y + LOWER_TOP;
    const float build_width = 2.5f * SLOT_PITCH;
    add_slots(layout, (Vec2){left, pack.y + HEAD}, QUICK_SLOTS, STORAGE_SLOTS - QUICK_SLOTS);
    add_slots(layout, (Vec2){left, pack.y + QUICK_TOP}, 0, QUICK_SLOTS);
    add_slots(layout, (Vec2){left, lower + 6}, SLOT_WORN, 1);
    layout->needs = (Box){left + SLOT_PITCH + 12, lower - 2, 216, 69};
    ARRAY_PUSH(layout->spots, (Spot){.type = SPOT_BUILD,
                                     .box = {pack.x + pack.width - INSET - build_width, lower + 10,
                                             build_width, 44}});
}

static int count_rows(const KindIds *entries)
{
    return (entries->count + BOOK_COLUMNS - 1) / BOOK_COLUMNS;
}

static void lay_out_tabs(PackLayout *layout, const World *world, Page page)
{
    const Box book = layout->book;
    const float page_pitch = 136;
    for (int i = 0; is_creative(world) && i < PAGE_COUNT; i++)
        ARRAY_PUSH(layout->spots, (Spot){SPOT_PAGE,
                                         i,
                                         {box_middle(book).x +
                                              page_pitch * ((float)i - PAGE_COUNT / 2.0f) + GAP / 2,
                                          book.y - 12, page_pitch - GAP, TAB_HEIGHT}});
    for (int i = 0; page != PAGE_CREATURES && i < CHAPTER_COUNT; i++)
        ARRAY_PUSH(layout->spots, (Spot){SPOT_CHAPTER,
                                         i,
                                         {layout->grid.x + SLOT_PITCH * (float)i,
                                          book.y + CHAPTERS_TOP, SLOT_SIZE, TAB_HEIGHT}});
}

static void lay_out_book(PackLayout *layout, const World *world, const PackScreen *screen)
{
    const Box book = layout->book;
    const Page page = recipe_book_page(&screen->book, world);
    const float head = page == PAGE_CREATURES ? CHAPTERS_TOP : CHAPTERS_TOP + TAB_HEIGHT + 6;
    const Box grid = {book.x + BOOK_MARGIN, book.y + head + 54, BOOK_COLUMNS * SLOT_PITCH - GAP,
                      BOOK_ROWS * SLOT_PITCH - GAP};
    const float details_top = grid.y + grid.height + 26;
    layout->grid = grid;
    layout->sheet = (Box){book.x + 15, book.y + head, book.width - 30, book.height - head - 15};
    layout->details = (Box){grid.x, details_top, grid.width + 8,
                            book.y + book.height - BOOK_MARGIN - details_top};
    layout->entries = recipe_book_list(&screen->book, world);
    lay_out_tabs(layout, world, page);
    ARRAY_PUSH(layout->spots,
               (Spot){.type = SPOT_SEARCH,
                      .box = {grid.x + grid.width - SEARCH_WIDTH, grid.y - 37, SEARCH_WIDTH, 28}});
    ARRAY_PUSH(layout->spots, (Spot){SPOT_SCROLLBAR,
                                     count_rows(&layout->entries),
                                     {grid.x + grid.width, grid.y, 18, grid.height}});
    const int first = screen->first_row * BOOK_COLUMNS;
    for (int i = first; i < min_int(first + BOOK_ROWS * BOOK_COLUMNS, layout->entries.count); i++)
        ARRAY_PUSH(layout->spots, (Spot){SPOT_ENTRY, layout->entries.items[i],
                                         cell_of((Vec2){grid.x, grid.y}, BOOK_COLUMNS, i - first)});
}

static void lay_out_chest(PackLayout *layout, const Canvas *canvas)
{
    const int rows = STORAGE_SLOTS / QUICK_SLOTS;
    const float gap = gap_beside(canvas, PACK_WIDTH);
    layout->pack.x = (canvas->width - gap) / 2 - PACK_WIDTH;
    layout->pack.y = (canvas->height - PACK_HEIGHT) / 2;
    layout->book = (Box){(canvas->width + gap) / 2, layout->pack.y, PACK_WIDTH,
                         HEAD + (float)rows * SLOT_PITCH + PANEL_INSET};
    add_slots(layout, (Vec2){layout->book.x + INSET, layout->book.y + HEAD}, FIRST_CHEST_SLOT,
              STORAGE_SLOTS);
}

PackLayout pack_layout(const UiContext *ui, const PackScreen *screen)
{
    const Canvas *canvas = ui->canvas;
    const float gap = gap_beside(canvas, BOOK_WIDTH);
    const float left = (canvas->width - PACK_WIDTH - BOOK_WIDTH - gap) / 2;
    const float top = (canvas->height - BOOK_HEIGHT) / 2 + 6;
    PackLayout layout = {.pack = {left, top, PACK_WIDTH, PACK_HEIGHT},
                         .book = {left + PACK_WIDTH + gap, top, BOOK_WIDTH, BOOK_HEIGHT}};
    if (opened_chest(ui->world, ui->player))
        lay_out_chest(&layout, canvas);
    else
        lay_out_book(&layout, ui->world, screen);
    lay_out_pack(&layout);
    return layout;
}

void pack_layout_free(PackLayout *layout)
{
    ARRAY_FREE(layout->entries);
    ARRAY_FREE(layout->spots);
}

// The gap between the panels is theirs, so that a slip of the hand there drops nothing.
static Spot spot_at(const PackLayout *layout, vec2s point)
{
    const float fringe = 10;
    const bool is_on_panel = box_holds(box_inset(layout->pack, -fringe), point) ||
                             box_holds(box_inset(layout->book, -fringe), point);
    Spot found = {.type = is_on_panel ? SPOT_PANEL : SPOT_OUTSIDE};
    ARRAY_EACH (const Spot, spot, layout->spots)
        if (box_holds(spot->box, point))
            found = *spot;
    return found;
}

Spot pack_screen_spot(const UiContext *ui, PackScreen *screen, vec2s point)
{
    KindIds entries = recipe_book_list(&screen->book, ui->world);
    const int rows = count_rows(&entries);
    screen->first_row = max_int(min_int(screen->first_row, rows - BOOK_ROWS), 0);
    ARRAY_FREE(entries);
    PackLayout layout = pack_layout(ui, screen);
    const Spot spot = spot_at(&layout, point);
    pack_layout_free(&layout);
    return spot;
}
