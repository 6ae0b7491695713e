#include "app/panels/worlds_page.h"

#include <time.h>

#include "app/panels/layout.h"
#include "ui/widgets/path_line.h"
#include "ui/widgets/skin.h"
#include "ui/words/titles.h"

#define DELETE_WIDTH 96.0f
#define PADDING 10.0f
#define NOTES_WIDTH 130.0f

enum { ROWS_TO_A_WORLD = 2, WORLDS_SHOWN = 5 };

void worlds_page_free(WorldsPage *page)
{
    strings_free(&page->paths);
    ARRAY_FREE(page->summaries);
}

void worlds_page_refresh(WorldsPage *page, const SaveFolder *saves)
{
    worlds_page_free(page);
    page->paths = saves_list(saves);
}

const char *worlds_page_last_played(const WorldsPage *page)
{
    for (int i = 0; i < page->paths.count; i++)
        if (save_use_of(page->paths.items[i]) == USE_AUTOMATIC)
            return page->paths.items[i];
    return page->paths.count > 0 ? page->paths.items[0] : NULL;
}

int worlds_page_rows(const WorldsPage *page)
{
    return ROWS_TO_A_WORLD * clamp_int(page->paths.count, 1, WORLDS_SHOWN);
}

static void print_age(double seconds, Text *text)
{
    static const struct {
        int seconds;
        const char *name;
    } units[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        const int count = (int)fmin(seconds / units[i].seconds, 1e6);
        if (count > 0) {
            text_format(text, "%d %s%s ago", count, units[i].name, count > 1 ? "s" : "");
            return;
        }
    }
    text_add(text, "Just now");
}

static void print_summary(const SaveSummary *summary, Text *text)
{
    if (!summary->is_read)
        return;
    text_format(text, "Day %d, %02d:%02d", summary->day + 1, summary->clock / HOUR,
                summary->clock % HOUR / MINUTE);
    if (summary->mode[0])
        text_format(text, "  ·  %s", heading_of(summary->mode).text);
    if (summary->difficulty[0] && !name_equal(summary->mode, "creative"))
        text_format(text, "  ·  %s", heading_of(summary->difficulty).text);
}

// A stone with the sun or the moon that the world was left under.
static void draw_emblem(Canvas *canvas, Box box, const SaveSummary *summary)
{
    const bool is_dark = is_night((Daytime){.clock = summary->clock});
    const Symbol symbol = !summary->is_read ? SYMBOL_RUNESTONE : is_dark ? SYMBOL_MOON : SYMBOL_SUN;
    const Hue hue = !summary->is_read ? HUE_FADED : is_dark ? HUE_STEEL : HUE_ACCENT;
    canvas_patch(canvas, PATCH_SLAB, box, untinted(0.85f, 1));
    canvas_styled_symbol(canvas, symbol, SYMBOL_OUTLINED, box_middle(box), 30,
                         rgba(canvas->theme.colours[BACKDROP_DARK][hue], 1));
}

static void draw_words(Canvas *canvas, Box box, const SaveFolder *saves, const char *path,
                       const SaveSummary *summary)
{
    static const char *const uses[] = {[USE_NAMED] = "Saved by name",
                                       [USE_AUTOMATIC] = "Saved itself",
                                       [USE_QUICK] = "Quick save",
                                       [USE_BACKUP] = "Backup"};
    const Box upper = {box.x, box.y + 1, box.width - NOTES_WIDTH, 28};
    const Box lower = {box.x, upper.y + upper.height - 2, upper.width, 22};
    const float right = box.x + upper.width;
    char *named = save_sibling(path, USE_NAMED);
    char *name = saves_name(saves, named);
    Text text = {0};
    skin_write(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_TEXT, 1)}, upper,
               name);
    print_summary(summary, &text);
    skin_write(canvas, (Pen){.colour = themed(canvas, HUE_FADED, 1)}, lower, text_string(&text));
    text_truncate(&text, 0);
    print_age((double)time(NULL) - file_written_at(path), &text);
    skin_write(canvas,
               (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1), .align = 1},
               (Box){right, upper.y, NOTES_WIDTH, upper.height}, text.bytes);
    skin_write(canvas,
               (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
               (Box){right, lower.y, NOTES_WIDTH, lower.height}, uses[save_use_of(path)]);
    text_free(&text);
    free(name);
    free(named);
}

static void draw_world(Gui *gui, Box row, const SaveFolder *saves, const char *path,
                       const SaveSummary *summary, Requests *requests)
{
    const Box inner = box_inset(row, PADDING);
    const Box emblem = {inner.x + 2, inner.y, inner.height, inner.height};
    const Box bin = {inner.x + inner.width - DELETE_WIDTH, box_middle(row).z - 21, DELETE_WIDTH,
                     42};
    const float left = emblem.x + emblem.width + 14;
    if (gui_area(gui, (Box){row.x, row.y, bin.x - PADDING - row.x, row.height}))
        requests_add_path(requests, REQUEST_OPEN_WORLD, path);
    skin_row(gui->canvas, row, gui_is_focused(gui));
    draw_emblem(gui->canvas, emblem, summary);
    draw_words(gui->canvas, (Box){left, inner.y, bin.x - 18 - left, inner.height}, saves, path,
               summary);
    if (gui_wary_button(gui, bin, "Delete"))
        requests_add_path(requests, REQUEST_DELETE_WORLD, path);
}

void worlds_page_draw(WorldsPage *page, Gui *gui, Box room, const SaveFolder *saves,
                      Requests *requests)
{
    Canvas *canvas = gui->canvas;
    const float pitch = room.height * ROWS_TO_A_WORLD / (float)worlds_page_rows(page);
    layout_begin_sheet(canvas, room);
    path_line_draw(canvas, (Box){room.x + 12, room.y + room.height + 1, room.width - 24, 24}, 0.5f,
                   "Your worlds are kept in", saves->path);
    gui_scrollbar(gui, (Box){room.x + room.width + 6, room.y, 8, room.height}, page->paths.count,
                  WORLDS_SHOWN, &page->first_row);
    const int end = min_int(page->first_row + WORLDS_SHOWN, page->paths.count);
    for (int i = page->summaries.count; i < end; i++)
        ARRAY_PUSH(page->summaries, save_summarise(page->paths.items[i]));
    for (int i = page->first_row; i < end; i++)
        draw_world(
            gui,
            (Box){room.x, room.y + pitch * (float)(i - page->first_row), room.width, pitch - 5},
            saves, page->paths.items[i], &page->summaries.items[i], requests);
    if (page->paths.count == 0)
        skin_write(
            canvas,
            (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_FADED, 1), .align = 0.5f},
            room, "No worlds yet");
    skin_end_sheet(canvas);
}
