#include "app/panels/journal_panel.h"

#include <stdio.h>

#include "sim/read_player.h"
#include "ui/screens/journal_mind.h"
#include "ui/screens/journal_notes.h"
#include "ui/widgets/skin.h"
#include "ui/words/discoveries.h"

#define WIDEST 1020.0f
#define BESIDE_NEEDS 236.0f
#define HEIGHT 672.0f
#define MARGIN 22.0f // of a sheet
#define LIST_WIDTH 196.0f
#define ROW_PITCH 38.0f
#define HEAD 62.0f // of a page
#define TAB_WIDTH 108.0f

enum { ROWS_SHOWN = 15 };

typedef ARRAY(KindId) Species;

JournalPanel journal_panel_open(const World *world, Entity player)
{
    const Sightings *seen = FIND(world, Sightings, player);
    JournalPanel journal = {.species = NO_SECTION};
    Text words = {0};
    for (int i = seen ? seen->count - 1 : -1; i >= 0 && journal.species == NO_SECTION; i--)
        if (discovery_print(world, seen, i, &words))
            journal.species = seen->kinds[i];
    text_free(&words);
    return journal;
}

static bool is_met(const UiContext *ui, KindId species)
{
    return knowledge_of(ui->world, ui->player, species).states > 0;
}

// Those that have been met come first.
static Species list_species(const UiContext *ui)
{
    const Config *config = ui->world->config;
    Species species = {0};
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, FOR_CREATURES) && is_met(ui, id))
            ARRAY_PUSH(species, id);
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, FOR_CREATURES) && !is_met(ui, id) &&
            is_in_ruleset(config, id))
            ARRAY_PUSH(species, id);
    return species;
}

static void draw_row(JournalPanel *journal, const UiContext *ui, Box row, KindId species)
{
    Canvas *canvas = ui->canvas;
    if (gui_area(&journal->gui, row))
        journal->species = species;
    const bool is_open = species == journal->species;
    const bool met = is_met(ui, species);
    const Box picture = {row.x + 5, row.y, row.height, row.height};
    skin_row(canvas, row, is_open);
    if (gui_is_focused(&journal->gui) && !is_open)
        canvas_patch(canvas, PATCH_FLAT, row, themed(canvas, HUE_DIM, 0.2f));
    if (met)
        icon_draw(ui, picture, species, 1);
    else
        icon_draw_silhouette(ui, picture, species);
    const Title name = heading_of(met ? config_name(ui->world->config, species) : "Unknown");
    const Box words = {row.x + row.height + 9, row.y, row.width - row.height - 38, row.height};
    const bool fits = canvas_text_width(canvas, FACE_TEXT, name.text, -1) < words.width - 10;
    const Hue ink = met ? HUE_TEXT : HUE_DIM;
    skin_write(canvas,
               (Pen){.face = fits ? FACE_TEXT : FACE_SMALL,
                     .colour = themed(canvas, is_open ? HUE_ACCENT : ink, 1)},
               words, name.text);
    if (!met)
        return;
    const Completion completion = journal_completion(ui->world, ui->player, species);
    canvas_format(
        canvas,
        (Pen){.face = FACE_SMALL,
              .colour =
                  themed(canvas, completion.seen == completion.total ? HUE_ACCENT : HUE_FADED, 1),
              .align = 1},
        row.x + row.width - 4, row.y + 9, "%d/%d", completion.seen, completion.total);
}

static void draw_list(JournalPanel *journal, const UiContext *ui, Box box)
{
    Species species = list_species(ui);
    bool is_listed = false;
    ARRAY_EACH (const KindId, each, species)
        is_listed |= *each == journal->species;
    if (!is_listed)
        journal->species = species.count > 0 ? species.items[0] : NO_SECTION;
    gui_scrollbar(&journal->gui, (Box){box.x + box.width + 3, box.y, 5, box.height}, species.count,
                  ROWS_SHOWN, &journal->first_row);
    for (int i = 0; i < species.count; i++) {
        const int row = i - journal->first_row;
        if (row >= 0 && row < ROWS_SHOWN)
            draw_row(journal, ui,
                     (Box){box.x, box.y + ROW_PITCH * (float)row, box.width, ROW_PITCH - 2},
                     species.items[i]);
    }
    ARRAY_FREE(species);
}

static void draw_page(const JournalPanel *journal, const UiContext *ui, Box box)
{
    Canvas *canvas = ui->canvas;
    const KindId species = journal->species;
    const bool met = is_met(ui, species);
    const Title name = heading_of(met ? config_name(ui->world->config, species) : "Not yet met");
    const Box body = {box.x, box.y + HEAD, box.width, box.height - HEAD};
    skin_write(canvas,
               (Pen){.face = FACE_TITLE, .colour = themed(canvas, met ? HUE_TEXT : HUE_FADED, 1)},
               (Box){box.x, box.y, box.width - 2 * TAB_WIDTH - 12, 44}, name.text);
    if (met && journal->shows_mind)
        journal_mind_draw(ui, body, species, journal->gui.pointer);
    else
        journal_notes_draw(ui, body, species);
}

// Left and Right turn them too, whatever has the focus.
static void draw_tabs(JournalPanel *journal, const UiContext *ui, Box page)
{
    const Completion completion = journal_completion(ui->world, ui->player, journal->species);
    char mind[NAME_SIZE];
    snprintf(mind, sizeof mind, "Mind %d/%d", completion.seen, completion.total);
    Box tab = {page.x + page.width - 2 * TAB_WIDTH - 6, page.y + 6, TAB_WIDTH, 34};
    if (journal->gui.nudge != 0)
        journal->shows_mind = journal->gui.nudge > 0;
    if (gui_tab(&journal->gui, tab, "Notes", !journal->shows_mind))
        journal->shows_mind = false;
    tab.x += TAB_WIDTH + 6;
    if (gui_tab(&journal->gui, tab, mind, journal->shows_mind))
        journal->shows_mind = true;
}

void journal_panel_draw(JournalPanel *journal, const UiContext *ui)
{
    Canvas *canvas = ui->canvas;
    const float width = min_float(canvas->width - 8, WIDEST);
    const float spare = canvas->width - width;
    // The world does not wait, so the needs are left in sight where there is room.
    const Box book = {spare > BESIDE_NEEDS ? max_float(spare / 2, BESIDE_NEEDS) : spare / 2,
                      (canvas->height - HEIGHT) / 2 + 4, width, HEIGHT};
    const Box inside = box_inset(book, FRAME_BEAM + 2);
    const Box index = {inside.x, inside.y, LIST_WIDTH + 2 * MARGIN, inside.height};
    const Box page = {index.x + index.width - 2, inside.y, inside.width - index.width + 2,
                      inside.height};
    gui_begin(&journal->gui, canvas);
    skin_panel(canvas, book);
    skin_begin_sheet(canvas, index);
    draw_list(journal, ui,
              (Box){index.x + MARGIN - 2, index.y + MARGIN, LIST_WIDTH, ROWS_SHOWN * ROW_PITCH});
    canvas_format(canvas,
                  (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 0.5f},
                  box_middle(index).x, index.y + index.height - 40, "%s Close",
                  ui->uses_pad ? cap_of(PAD_BUTTON(B)).text : ui_key(ui, ACTION_JOURNAL).text);
    skin_begin_sheet(canvas, page);
    if (journal->species != NO_SECTION)
        draw_page(journal, ui, box_inset(page, MARGIN + 4));
    skin_end_sheet(canvas);
    if (journal->species != NO_SECTION && is_met(ui, journal->species))
        draw_tabs(journal, ui, box_inset(page, MARGIN + 4));
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(book).x, book.y + 5}, "Field journal");
    gui_end(&journal->gui);
}
