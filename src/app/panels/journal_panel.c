#include "app/panels/journal_panel.h"

#include "platform/buttons.h"
#include "sim/read_player.h"
#include "ui/journal_page.h"

#define WIDEST 1020.0f
#define BESIDE_NEEDS 236.0f
#define HEIGHT 672.0f
#define MARGIN 16.0f
#define LIST_WIDTH 216.0f
#define LIST_TOP 44.0f
#define ROW_PITCH 36.0f

enum { ROWS_SHOWN = 16 };

typedef ARRAY(KindId) Species;

JournalPanel journal_panel_open(const World *world, Entity player)
{
    const Sightings *seen = FIND(world, Sightings, player);
    return (JournalPanel){.species =
                              seen && seen->count > 0 ? seen->kinds[seen->count - 1] : NO_SECTION};
}

static bool is_met(const Easel *easel, KindId species)
{
    return knowledge_of(easel->world, easel->player, species).states > 0;
}

// Those that have been met come first.
static Species list_species(const Easel *easel)
{
    const Config *config = easel->world->config;
    Species species = {0};
    for (int met = 1; met >= 0; met--)
        for (KindId id = 0; id < config->sections.count; id++)
            if (config_is_concrete(config, id, FOR_CREATURES) && is_met(easel, id) == met)
                ARRAY_PUSH(species, id);
    return species;
}

static void draw_row(JournalPanel *journal, const Easel *easel, Box row, KindId species)
{
    Canvas *canvas = easel->canvas;
    if (gui_area(&journal->gui, row))
        journal->species = species;
    const bool is_open = species == journal->species;
    const bool met = is_met(easel, species);
    const Box picture = {row.x, row.y, row.height, row.height};
    canvas_box(canvas, row, rgba(PAPER, is_open || gui_is_focused(&journal->gui) ? 0.16f : 0.04f));
    canvas_box(canvas, picture, rgba(PORTRAIT_GROUND, 1));
    icon_draw(easel, picture, species, met ? 1 : 0);
    const Title name = heading_of(met ? config_name(easel->world->config, species) : "?");
    canvas_text(canvas,
                (Pen){FACE_TEXT,
                      rgba(is_open ? GOLD
                           : met   ? PAPER
                                   : FADED,
                           1),
                      0, false},
                row.x + row.height + 8, row.y + 8, name.text,
                canvas_fit(canvas, FACE_TEXT, name.text, row.width - row.height - 48));
    if (!met)
        return;
    const Completion completion = journal_completion(easel->world, easel->player, species);
    canvas_format(
        canvas,
        (Pen){FACE_SMALL, rgba(completion.seen == completion.total ? GOLD : FADED, 1), 1, false},
        row.x + row.width - 4, row.y + 9, "%d/%d", completion.seen, completion.total);
}

static void draw_list(JournalPanel *journal, const Easel *easel, Box box)
{
    Species species = list_species(easel);
    bool is_listed = false;
    ARRAY_EACH (const KindId, each, species)
        is_listed |= *each == journal->species;
    if (!is_listed)
        journal->species = species.count > 0 ? species.items[0] : NO_SECTION;
    gui_scrollbar(&journal->gui, (Box){box.x + box.width + 4, box.y, 4, box.height}, species.count,
                  ROWS_SHOWN, &journal->first_row);
    for (int i = 0; i < species.count; i++) {
        const int row = i - journal->first_row;
        if (row >= 0 && row < ROWS_SHOWN)
            draw_row(journal, easel,
                     (Box){box.x, box.y + ROW_PITCH * (float)row, box.width, ROW_PITCH - 2},
                     species.items[i]);
    }
    ARRAY_FREE(species);
}

void journal_panel_draw(JournalPanel *journal, const Easel *easel)
{
    Canvas *canvas = easel->canvas;
    const float width = min_float(canvas->width - MARGIN, WIDEST);
    const float spare = canvas->width - width;
    // The world does not wait, so the needs are left in sight where there is room.
    const Box book = {spare > BESIDE_NEEDS ? max_float(spare / 2, BESIDE_NEEDS) : spare / 2,
                      (canvas->height - HEIGHT) / 2, width, HEIGHT};
    const Box list = {book.x + MARGIN, book.y + LIST_TOP, LIST_WIDTH, ROWS_SHOWN * ROW_PITCH};
    const float page_left = list.x + list.width + 2 * MARGIN;
    gui_begin(&journal->gui, canvas);
    canvas_box(canvas, book, rgba(INK, 1));
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false}, list.x, book.y + MARGIN,
                "Field journal", -1);
    canvas_format(canvas, (Pen){FACE_SMALL, rgba(FADED, 1), 0, false}, list.x,
                  book.y + book.height - 2 * MARGIN, "%s closes this.",
                  button_prompt(config_keys(easel->world->config), ACTION_JOURNAL));
    draw_list(journal, easel, list);
    if (journal->species != NO_SECTION)
        journal_page_draw(easel,
                          (Box){page_left, book.y + MARGIN,
                                book.x + book.width - MARGIN - page_left, HEIGHT - 2 * MARGIN},
                          journal->species, journal->gui.pointer);
    gui_end(&journal->gui);
}
