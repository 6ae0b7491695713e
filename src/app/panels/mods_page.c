#include "app/panels/mods_page.h"

#include <stdio.h>
#include <string.h>

#include "app/panels/layout.h"
#include "app/panels/showcase_picture.h"
#include "ui/widgets/path_line.h"
#include "ui/widgets/skin.h"

#define LIST_WIDTH 264.0f
#define GAP 18.0f
#define PITCH 54.0f
#define SWITCH_WIDTH 66.0f
#define PLAY_WIDTH 84.0f
#define HEAD_HEIGHT 60.0f
#define PICTURE_HEIGHT 140.0f
#define LINE_PITCH 20.0f
#define PADDING 10.0f

// No folder can be called this, and it stands for what is in mods/ but in no mod.
#define STRAYS "/"
#define STRAYS_TITLE "Other files"

enum { MODS_SHOWN = 7 };

typedef struct Drawing {
    ModsPage *page;
    Gui *gui;
    const Game *game;
    Requests *requests;
} Drawing;

void mods_page_free(ModsPage *page)
{
    mod_survey_free(&page->survey);
    mod_details_free(&page->details);
    asset_free(&page->showcase);
    asset_free(&page->picture);
}

static int count_findings(const Drawing *drawing, const Mod *mod, bool errors)
{
    int count = 0;
    ARRAY_EACH (const Finding, finding, drawing->page->survey.report.findings)
        count += finding->is_error == errors && finding_concerns(finding, drawing->game, mod);
    return count;
}

static void draw_status(const Drawing *drawing, Box box, const Mod *mod)
{
    const int errors = count_findings(drawing, mod, true);
    const int count = errors > 0 ? errors : count_findings(drawing, mod, false);
    static const char *const homes[] = {[MOD_EXAMPLE] = "Comes with the game",

                                        [MOD_GIVEN] = "From --mod"};
    Canvas *canvas = drawing->gui->canvas;
    char words[NAME_SIZE];
    snprintf(words, sizeof words, "%d %s%s", count, errors > 0 ? "error" : "warning",
             count == 1 ? "" : "s");
    const Hue hue = errors > 0 ? HUE_ALERT : count > 0 ? HUE_ACCENT : HUE_FADED;
    skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, hue, 1)}, box,
               count > 0 || !mod            ? words
               : mod->home == MOD_INSTALLED ? mod->name
                                            : homes[mod->home]);
}

static void ask_to_switch(Requests *requests, const Mod *mod)
{
    Request request = {.type = REQUEST_SWITCH_MOD, .mod.on = !mod->is_on};
    string_copy(request.mod.name, sizeof request.mod.name, mod->name);
    ARRAY_PUSH(*requests, request);
}

// A null mod is the strays.
static void draw_row(const Drawing *drawing, Box row, const Mod *mod)
{
    Gui *gui = drawing->gui;
    Canvas *canvas = gui->canvas;
    const char *name = mod ? mod->name : STRAYS;
    const Box lever = {row.x + row.width - SWITCH_WIDTH - 7, row.y + 10, SWITCH_WIDTH,
                       row.height - 20};
    const float width = lever.x - row.x - 2 * PADDING;
    bool is_picked = gui_area(gui, (Box){row.x, row.y, lever.x - row.x, row.height});
    skin_row(canvas, row, gui_is_focused(gui));
    if (strcmp(drawing->page->chosen, name) == 0)
        canvas_frame(canvas, box_inset(row, 1), 2, themed(canvas, HUE_ACCENT, 1));
    const Hue hue = !mod || mod->is_on ? HUE_TEXT : HUE_FADED;
    skin_write(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, hue, 1)},
               (Box){row.x + PADDING, row.y + 3, width, 24}, mod ? mod_title(mod) : STRAYS_TITLE);
    draw_status(drawing, (Box){row.x + PADDING, row.y + 25, width, 20}, mod);
    if (mod && gui_switch(gui, lever, mod->is_on)) {
        ask_to_switch(drawing->requests, mod);
        is_picked = true;
    }
    if (is_picked) {
        string_copy(drawing->page->chosen, sizeof drawing->page->chosen, name);
        drawing->page->first_line = 0;
    }
}

static void draw_pager(const Drawing *drawing, Box box, int count)
{
    int *first = &drawing->page->first_row;
    const int pages = (count + MODS_SHOWN - 1) / MODS_SHOWN;
    char place[NAME_SIZE];
    snprintf(place, sizeof place, "%d of %d", *first / MODS_SHOWN + 1, pages);
    const int step = gui_cycle(drawing->gui, box, "Page", place);
    *first = (*first / MODS_SHOWN + step + pages) % pages * MODS_SHOWN;
}

static void draw_list(const Drawing *drawing, Box box, bool has_strays)
{
    const Mods *mods = &drawing->game->layers.mods;
    const int count = mods->count + has_strays;
    int *first = &drawing->page->first_row;
    *first = *first < count ? *first : 0;
    for (int i = *first; i < min_int(*first + MODS_SHOWN, count); i++)
        draw_row(drawing, (Box){box.x, box.y + PITCH * (float)(i - *first), box.width, PITCH - 5},
                 i < has_strays ? NULL : &mods->items[i - has_strays]);
    if (count > MODS_SHOWN)
        draw_pager(drawing, (Box){box.x, box.y + PITCH * MODS_SHOWN, box.width, ROW_HEIGHT}, count);
}

static Asset find_showcase(const Mod *mod)
{
    Assets found = {0};
    if (mod)
        assets_list(&(AssetFolder){.path = mod->folder, .is_mod = true}, &showcase_assets, &found);
    const Asset first = found.count > 0 ? asset_clone(&found.items[0]) : (Asset){0};
    assets_free(&found);
    return first;
}

static void renew_details(const Drawing *drawing, float width, const Mod *mod)
{
    ModsPage *page = drawing->page;
    const uint64_t now =
        hash_bytes(hash_mix(drawing->game->layers.stamp, (uint64_t)page->survey.rounds),
                   page->chosen, strlen(page->chosen));
    if (now == page->written_for)
        return;
    page->written_for = now;
    mod_details_free(&page->details);
    page->details =
        mod_details_write(drawing->gui->canvas, width, drawing->game, mod, &page->survey.report);
    asset_free(&page->showcase);
    page->showcase = find_showcase(mod);
    asset_free(&page->picture);
    char *own = mod ? folder_find(mod->folder, "mod.png") : NULL;
    page->picture = own ? (Asset){own, string_clone(mod->folder)} : asset_clone(&page->showcase);
}

static void draw_head(const Drawing *drawing, Box box, const Mod *mod)
{
    Canvas *canvas = drawing->gui->canvas;
    const char *showcase = mod && mod->is_in_force ? drawing->page->showcase.path : NULL;
    const float width = box.width - (showcase ? PLAY_WIDTH + PADDING : 0);
    Text byline = {0};
    text_add(&byline, mod ? mod->name : "These are in mods/, and are not read");
    if (mod && mod->manifest.version[0])
        text_format(&byline, "  ·  version %s", mod->manifest.version);
    if (mod && mod->manifest.author[0])
        text_format(&byline, "  ·  by %s", mod->manifest.author);
    skin_write(canvas, (Pen){.face = FACE_HEADING, .colour = themed(canvas, HUE_TEXT, 1)},
               (Box){box.x, box.y, width, 28}, mod ? mod_title(mod) : STRAYS_TITLE);
    skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)},
               (Box){box.x, box.y + 27, width, 20}, text_string(&byline));
    canvas_box(canvas, (Box){box.x, box.y + HEAD_HEIGHT - 8, box.width, 1},
               themed(canvas, HUE_FADED, 0.6f));
    text_free(&byline);
    const Box play = {box.x + box.width - PLAY_WIDTH, box.y + 4, PLAY_WIDTH, 40};
    if (showcase && gui_button(drawing->gui, play, "Play"))
        requests_add_path(drawing->requests, REQUEST_OPEN_SHOWCASE, showcase);
}

static void draw_details(const Drawing *drawing, Box box, const Mod *mod)
{
    ModsPage *page = drawing->page;
    Canvas *canvas = drawing->gui->canvas;
    renew_details(drawing, box.width, mod);
    draw_head(drawing, box, mod);
    const Box picture = {box.x, box.y + HEAD_HEIGHT, box.width, PICTURE_HEIGHT};
    const bool has_picture = page->picture.path &&
                             showcase_picture_draw(canvas, picture, &page->picture, untinted(1, 1));
    const float above = HEAD_HEIGHT + (has_picture ? PICTURE_HEIGHT + PADDING : 0);
    const Box body = {box.x, box.y + above, box.width, box.height - above};
    const int shown = (int)(body.height / LINE_PITCH);
    gui_scrollbar(drawing->gui, (Box){body.x + body.width + 6, body.y, 8, body.height},
                  page->details.count, shown, &page->first_line);
    for (int i = page->first_line; i < min_int(page->first_line + shown, page->details.count);
         i++) {
        const DetailLine *line = &page->details.items[i];
        canvas_text(canvas, (Pen){.face = line->face, .colour = themed(canvas, line->hue, 1)},
                    body.x + (line->is_indented ? DETAIL_INDENT : 0),
                    body.y + LINE_PITCH * (float)(i - page->first_line), line->text, -1);
    }
}

// Null for the strays. If what was chosen has gone, the first mod is.
static const Mod *find_chosen(const Drawing *drawing, bool has_strays)
{
    const Mods *mods = &drawing->game->layers.mods;
    char *name = drawing->page->chosen;
    const Mod *mod = mods_lookup(mods, name, &(Error){0});
    if (mod || mods->count == 0 || (has_strays && strcmp(name, STRAYS) == 0))
        return mod;
    string_copy(name, MOD_NAME_SIZE, mods->items[0].name);
    return &mods->items[0];
}

void mods_page_draw(ModsPage *page, Gui *gui, Box room, const Console *console, Requests *requests)
{
    const Drawing drawing = {page, gui, console->game, requests};
    const float left = LIST_WIDTH + GAP;
    mod_survey_poll(&page->survey, console);
    const bool has_strays =
        count_findings(&drawing, NULL, true) + count_findings(&drawing, NULL, false) > 0;
    char *folder = mods_folder_in(console->game->saves.user_folder);
    layout_begin_sheet(gui->canvas, room);
    path_line_draw(gui->canvas, (Box){room.x + 12, room.y + room.height + 1, room.width - 24, 24},
                   0.5f, "To add a mod, unpack its folder into", folder);
    draw_list(&drawing, (Box){room.x, room.y, LIST_WIDTH, room.height}, has_strays);
    const Mod *chosen = find_chosen(&drawing, has_strays);
    if (chosen || has_strays)
        draw_details(&drawing,
                     (Box){room.x + left, room.y, room.width - left, room.height - PADDING},
                     chosen);
    skin_end_sheet(gui->canvas);
    free(folder);
}
