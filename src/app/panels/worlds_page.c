#include "app/panels/worlds_page.h"

#include <time.h>

#include "app/panels/layout.h"
#include "ui/skin.h"

#define DELETE_WIDTH 96.0f

void worlds_page_free(WorldsPage *page)
{
    strings_free(&page->paths);
}

void worlds_page_refresh(WorldsPage *page, const SaveFolder *saves)
{
    strings_free(&page->paths);
    page->paths = saves_list(saves);
}

const char *worlds_page_last_played(const WorldsPage *page)
{
    for (int i = 0; i < page->paths.count; i++)
        if (save_use_of(page->paths.items[i]) == USE_AUTOMATIC)
            return page->paths.items[i];
    return page->paths.count > 0 ? page->paths.items[0] : NULL;
}

static void print_title(const SaveFolder *saves, const char *path, Text *text)
{
    static const char *const notes[] = {[USE_NAMED] = "  (saved by name)",
                                        [USE_AUTOMATIC] = "",
                                        [USE_QUICK] = "  (quick save)",
                                        [USE_BACKUP] = ""};
    char *named = save_sibling(path, USE_NAMED);
    char *name = saves_name(saves, named);
    text_format(text, "%s%s", name, notes[save_use_of(path)]);
    free(name);
    free(named);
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

static void draw_world(Gui *gui, Box row, const SaveFolder *saves, const char *path,
                       Requests *requests)
{
    const Box bin = {row.x + row.width - DELETE_WIDTH, row.y, DELETE_WIDTH, row.height};
    Text title = {0};
    Text age = {0};
    print_title(saves, path, &title);
    print_age((double)time(NULL) - file_written_at(path), &age);
    row.width -= DELETE_WIDTH + 4;
    if (gui_choice(gui, row, title.bytes, age.bytes) && gui->acted)
        requests_add_path(requests, REQUEST_OPEN_WORLD, path);
    if (gui_wary_button(gui, bin, "Delete"))
        requests_add_path(requests, REQUEST_DELETE_WORLD, path);
    text_free(&title);
    text_free(&age);
}

void worlds_page_draw(WorldsPage *page, Gui *gui, Box room, const SaveFolder *saves,
                      Requests *requests)
{
    layout_begin_sheet(gui->canvas, room);
    canvas_text(gui->canvas, (Pen){.face = FACE_SMALL, .colour = themed(gui->canvas, HUE_FADED, 1)},
                room.x + 12, room.y + room.height + 3, saves->path,
                canvas_fit(gui->canvas, FACE_SMALL, saves->path, room.width - 12));
    layout_scroll(gui, room, page->paths.count, &page->first_row);
    for (int i = 0; i < page->paths.count; i++) {
        Box row;
        if (layout_row(room, i - page->first_row, &row))
            draw_world(gui, row, saves, page->paths.items[i], requests);
    }
    skin_end_sheet(gui->canvas);
}
