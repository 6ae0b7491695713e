#include "ui/journal_toast.h"

#include "ui/discoveries.h"
#include "ui/skin.h"

#define SHOWN_FOR 4.0f
#define WIDEST 230.0f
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
    text_format(&text, "You have discovered %s!\n%s Journal", toast->line,
                easel_key(easel, ACTION_JOURNAL).text);
    const float room = min_float(canvas->width / 2 - 150, WIDEST);
    const float height = canvas_paragraph_height(canvas, FACE_TEXT, room, text.bytes) + 24;
    const Box card = {canvas->width - room - 84, canvas->height / 2 - 30 - height, room + 68,
                      height};
    canvas_card(canvas, card, left);
    canvas_symbol(canvas, SYMBOL_BOOK, (Vec2){card.x + 30, box_middle(card).z}, 26,
                  themed(canvas, HUE_ACCENT, left));
    canvas_paragraph(canvas, (Pen){.colour = themed(canvas, HUE_TEXT, left)},
                     (Box){card.x + 56, card.y + 11, room, 0}, text.bytes);
    text_free(&text);
}
