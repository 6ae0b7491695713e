#include "ui/hud/journal_toast.h"

#include <stdio.h>

#include "sim/read_player.h"
#include "ui/words/discoveries.h"

#define MARGIN 12.0f
#define HEIGHT 56.0f
#define PICTURE 44.0f
#define CLOCK_REACH 360.0f // from the middle of the window

// In seconds.
#define SHOWN_FOR 4.0f
#define SLIDE_TIME 0.15f
#define LEAST_SHOWN 2.0f     // before a new species takes its place
#define HABIT_INTERVAL 10.0f // a habit that is seen sooner after the last word goes untold
#define WORTH_WAITING_FOR 20.0f

// A new species outranks a habit.
static void take_in(JournalToast *toast, const World *world, const Sightings *seen, int index)
{
    Discovery found = {.species = seen->kinds[index], .is_new_species = true, .at = world->tick};
    for (int i = 0; i < index; i++)
        found.is_new_species &= seen->kinds[i] != found.species;
    Text text = {0};
    if ((found.is_new_species || !toast->waiting.is_new_species) &&
        discovery_print(world, seen, index, &text)) {
        string_copy(found.line, sizeof found.line, text.bytes);
        toast->waiting = found;
    }
    text_free(&text);
}

void journal_toast_read(JournalToast *toast, const World *world, Entity player, bool is_busy)
{
    const Sightings *seen = FIND(world, Sightings, player);
    const int count = seen ? seen->count : 0;
    if (!toast->has_looked || count < toast->told)
        *toast = (JournalToast){.has_looked = true, .told = count};
    for (; toast->told < count; toast->told++)
        take_in(toast, world, seen, toast->told);
    if (is_busy)
        toast->shown.line[0] = '\0';
    Discovery *next = &toast->waiting;
    const float since = toast->shown.line[0] ? seconds_since(world, toast->shown.at) : INFINITY;
    const bool is_due =
        next->line[0] && !is_busy && since >= (next->is_new_species ? LEAST_SHOWN : HABIT_INTERVAL);
    const bool is_stale = seconds_since(world, next->at) > WORTH_WAITING_FOR;
    if (is_due && !is_stale) {
        toast->shown = *next;
        toast->shown.at = world->tick;
    }
    if (is_due || is_stale || !next->is_new_species)
        *next = (Discovery){0};
}

void journal_toast_draw(const JournalToast *toast, const UiContext *ui, const View *view)
{
    Canvas *canvas = ui->canvas;
    const Discovery *shown = &toast->shown;
    const float since = view_seconds_since(view, shown->at);
    const float opacity = min_float(3 * (SHOWN_FOR - since), 1);
    if (!ui->world->wild || !shown->line[0] || opacity <= 0)
        return;
    char line[sizeof shown->line];
    char note[2 * NAME_SIZE];
    string_copy(line, sizeof line, shown->line);
    capitalise(line);
    snprintf(note, sizeof note, "%s New in your journal", ui_key(ui, ACTION_JOURNAL).text);
    const float width = PICTURE + 30 +
                        max_float(canvas_text_width(canvas, FACE_BOLD, line, -1),
                                  canvas_text_width(canvas, FACE_SMALL, note, -1));
    const float left = canvas->width - MARGIN - width;
    const bool is_beside_clock = left > canvas->width / 2 + CLOCK_REACH;
    const Box card = {left + 2 * MARGIN * smooth_step(SLIDE_TIME, 0, since),
                      is_beside_clock ? MARGIN : 4 * MARGIN, width, HEIGHT};
    const float words = card.x + PICTURE + 16;
    canvas_card(canvas, card, opacity);
    icon_draw(ui, (Box){card.x + 8, card.y + 6, PICTURE, PICTURE}, shown->species, opacity);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, opacity)},
                words, card.y + 7, line, -1);
    canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, opacity)},
                words, card.y + 29, note, -1);
}
