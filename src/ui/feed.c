#include "ui/feed.h"

#include <string.h>

#define SHOWN_FOR 4.0f

static const char *const announcements[DEED_COUNT] = {
    [DEED_SETTLE] = "This is your bed now: you will wake here",
    [DEED_SLEEP] = "You sleep until morning",
    [DEED_REST] = "You sleep until morning, and wake rested",
    [DEED_UNDO] = "Nothing to undo here",
    [DEED_REPAIR] = "Repaired",
    [DEED_WEAR_OUT] = "is used up",
    [DEED_IMPROVE] = "has made you stronger, for good",
};

// More of what is already shown adds to that line.
static void note_gain(Feed *feed, Event gain)
{
    int line = 0;
    while (line < FEED_LINES - 1 && feed->gains[line].with.item != gain.with.item)
        line++;
    if (feed->gains[line].with.item == gain.with.item &&
        seconds_in(gain.tick - feed->gains[line].tick) < SHOWN_FOR)
        gain.with.count += feed->gains[line].with.count;
    memmove(feed->gains + 1, feed->gains, (size_t)line * sizeof gain);
    feed->gains[0] = gain;
}

static void draw_announcement(Canvas *canvas, float top, float since, const char *text)
{
    if (since < 1.5f * SHOWN_FOR)
        canvas_text(
            canvas,
            (Pen){FACE_BOLD, themed(canvas, HUE_ACCENT, 1.5f * SHOWN_FOR - since), 0.5f, true},
            canvas->width / 2, top, text, -1);
}

// What the beacon asks for is worth more than a line among the stones.
static void draw_offering(const Easel *easel, const View *view, const Event *gain, float top)
{
    const World *world = easel->world;
    const NameList *offering = &config_quest(world->config)->offering;
    for (int i = 0; i < offering->count && world->wild && !world->progress.offered; i++) {
        if (config_find(world->config, offering->entries[i].name) != gain->with.item)
            continue;
        Text text = {0};
        text_format(&text, "A %s for the beacon: you carry %d of %d",
                    kind_title(world, gain->with.item).text,
                    inventory_count(GET(world, Inventory, view->player), gain->with.item),
                    offering->entries[i].amount);
        draw_announcement(easel->canvas, top, view_seconds_since(view, gain->tick), text.bytes);
        text_free(&text);
    }
}

static void print_deed(const World *world, const Event *event, Text *text)
{
    const Deed deed = event->with.deed;
    if (event->with.item == NO_SECTION)
        text_add(text, announcements[deed]);
    else if (deed == DEED_UNDO || deed == DEED_REPAIR)
        text_format(text, "%s: %s", deed == DEED_UNDO ? "Undone" : announcements[deed],
                    kind_title(world, event->with.item).text);
    else
        text_format(text, "Your %s %s", kind_title(world, event->with.item).text,
                    announcements[deed]);
}

void feed_draw(Feed *feed, const Easel *easel, const View *view, float top)
{
    Canvas *canvas = easel->canvas;
    for (const Event *event; (event = events_next(&easel->world->events, &feed->cursor));) {
        if (event->id != view->player.id)
            continue;
        if (event->type == EVENT_PICKUP)
            note_gain(feed, *event);
        else if (event->type == EVENT_DEED && announcements[event->with.deed])
            feed->deed = *event;
    }

    for (int line = 0; line < FEED_LINES; line++) {
        const Event *gain = &feed->gains[line];
        const float left = SHOWN_FOR - view_seconds_since(view, gain->tick);
        const float y = canvas->height - 230 - 32 * (float)line;
        if (gain->with.count > 0)
            draw_offering(easel, view, gain, top);
        if (gain->with.count == 0 || left <= 0)
            continue;
        icon_draw(easel, (Box){20, y, 30, 30}, gain->with.item, left);
        canvas_format(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_TEXT, left), 0, true}, 56, y + 6,
                      "+%d %s", gain->with.count, kind_title(easel->world, gain->with.item).text);
    }
    if (feed->deed.type != EVENT_DEED)
        return;
    const float since = view_seconds_since(view, feed->deed.tick);
    if ((feed->deed.with.deed == DEED_SLEEP || feed->deed.with.deed == DEED_REST) && since < 2)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, untinted(0, 1.5f - since));
    Text text = {0};
    print_deed(easel->world, &feed->deed, &text);
    draw_announcement(canvas, top + 22, since, text.bytes);
    text_free(&text);
}
