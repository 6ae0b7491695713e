#include "ui/journal_toast.h"

#include "platform/buttons.h"
#include "ui/discoveries.h"

#define SHOWN_FOR 4.0f
#define LEAST_INTERVAL 10.0f

// Of what has been seen since it last spoke, it tells only the latest discovery.
static void catch_up(JournalToast *toast, const World *world, const Sightings *seen)
{
    const int count = seen ? seen->count : 0;
    if (!toast->has_looked || count < toast->told)
        *toast = (JournalToast){.has_looked = true, .told = count};
    if (toast->line[0] && seconds_since(world, toast->shown_at) < LEAST_INTERVAL)
        return;
    Text text = {0};
    for (int i = count - 1; i >= toast->told && text.length == 0; i--)
        if (discovery_print(world, seen, i, &text)) {
            string_copy(toast->line, sizeof toast->line, text.bytes);
            toast->shown_at = world->tick;
        }
    toast->told = count;
    text_free(&text);
}

void journal_toast_draw(JournalToast *toast, const Easel *easel, const View *view)
{
    const World *world = easel->world;
    Canvas *canvas = easel->canvas;
    catch_up(toast, world, FIND(world, Sightings, easel->player));
    const float left = SHOWN_FOR - view_seconds_since(view, toast->shown_at);
    if (!world->wild || !toast->line[0] || left <= 0)
        return;
    Text text = {0};
    text_format(&text, "You have discovered %s!\n%s opens your journal.", toast->line,
                button_prompt(config_keys(world->config), ACTION_JOURNAL));
    canvas_panel(
        canvas, (Pen){FACE_TEXT, rgba(GOLD, left), 1, false},
        (Box){canvas->width / 2 + 60, canvas->height / 2 - 110, canvas->width / 2 - 76, 66},
        text.bytes);
    text_free(&text);
}
