#include "ui/journal_toast.h"

#include "platform/buttons.h"
#include "sim/read_creature.h"

#define SHOWN_FOR 4.0f
#define LEAST_INTERVAL 10.0f

// What is seen in the meantime is saved up, and told as one.
static void catch_up(JournalToast *toast, const World *world, int count)
{
    if (!toast->has_looked || count < toast->told)
        *toast = (JournalToast){.has_looked = true, .told = count};
    if (count == toast->told ||
        (toast->news > 0 && seconds_since(world, toast->shown_at) < LEAST_INTERVAL))
        return;
    toast->news = count - toast->told;
    toast->told = count;
    toast->shown_at = world->tick;
}

void journal_toast_draw(JournalToast *toast, const Easel *easel, const View *view)
{
    const World *world = easel->world;
    Canvas *canvas = easel->canvas;
    const Sightings *seen = FIND(world, Sightings, easel->player);
    catch_up(toast, world, seen ? seen->count : 0);
    const float left = SHOWN_FOR - view_seconds_since(view, toast->shown_at);
    if (!world->wild || !seen || toast->news == 0 || left <= 0)
        return;
    Text text = {0};
    text_format(&text, "Journal (%s): %s, %s",
                button_prompt(config_keys(world->config), ACTION_JOURNAL),
                heading_of(config_name(world->config, seen->kinds[toast->told - 1])).text,
                title_of(state_name(world, seen->states[toast->told - 1])).text);
    if (toast->news > 1)
        text_format(&text, ", and %d more", toast->news - 1);
    canvas_panel(canvas, (Pen){FACE_TEXT, rgba(PAPER, left), 1, false},
                 (Box){canvas->width / 2 + 60, canvas->height / 2 - 60, canvas->width / 2 - 76, 44},
                 text.bytes);
    text_free(&text);
}
