#include "ui/hud/feed.h"

#include <string.h>

#define SHOWN_FOR 4.0f

static const char *const announcements[DEED_COUNT] = {
    [DEED_SETTLE] = "This is your bed now: you will wake here",
    [DEED_UNDO] = "Nothing to undo here",
    [DEED_REPAIR] = "Repaired",
    [DEED_WEAR_OUT] = "is used up",
    [DEED_IMPROVE] = "has made you stronger, for good",
    [DEED_REVIVE] = "Your friend is on their feet",
    [DEED_RISE] = "You are on your feet, with your pack",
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

static void announce(MessageLine *line, float since, const char *text)
{
    message_line_offer(
        line,
        (Offer){
            .weight = WEIGHT_NEWS, .colour = HUE_ACCENT, .age = since, .lasts = 1.25f * SHOWN_FOR},
        text);
}

// What the beacon asks for is worth more than a line among the stones.
static void announce_offering(MessageLine *line, const View *view, const Event *gain)
{
    const World *world = view->world;
    const NameList *offering = &config_quest(world->config)->offering;
    for (int i = 0; i < offering->count && world->wild && !world->progress.offered; i++) {
        if (config_find(world->config, offering->entries[i].name) != gain->with.item)
            continue;
        Text text = {0};
        text_format(&text, "A %s for the beacon: you carry %d of %d",
                    kind_title(world, gain->with.item).text,
                    inventory_count(GET(world, Inventory, view->player), gain->with.item),
                    offering->entries[i].amount);
        announce(line, view_seconds_since(view, gain->tick), text.bytes);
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

static void draw_gain(const UiContext *ui, const Event *gain, float top, float opacity)
{
    Canvas *canvas = ui->canvas;
    Text text = {0};
    text_format(&text, "+%d %s", gain->with.count,
                heading_of(config_name(ui->world->config, gain->with.item)).text);
    const Box strip = {14, top + 2, canvas_text_width(canvas, FACE_BOLD, text.bytes, -1) + 50, 26};
    canvas_patch(canvas, PATCH_FLAT, strip, themed(canvas, HUE_SHADE, 0.7f * opacity));
    icon_draw(ui, (Box){strip.x + 3, top - 1, 32, 32}, gain->with.item, opacity);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, opacity)},
                strip.x + 40, top + 5, text.bytes, -1);
    text_free(&text);
}

void feed_draw(Feed *feed, const UiContext *ui, const View *view, MessageLine *line)
{
    Canvas *canvas = ui->canvas;
    for (const Event *event; (event = events_next(&ui->world->events, &feed->cursor));) {
        if (event->id != view->player.id)
            continue;
        if (event->type == EVENT_PICKUP)
            note_gain(feed, *event);
        else if (event->type == EVENT_DEED && announcements[event->with.deed])
            feed->deed = *event;
    }

    for (int row = 0; row < FEED_LINES; row++) {
        const Event *gain = &feed->gains[row];
        const float left = SHOWN_FOR - view_seconds_since(view, gain->tick);
        if (gain->with.count > 0)
            announce_offering(line, view, gain);
        if (gain->with.count > 0 && left > 0)
            draw_gain(ui, gain, canvas->height - 230 - 34 * (float)row, min_float(left, 1));
    }
    if (feed->deed.type != EVENT_DEED)
        return;
    const float since = view_seconds_since(view, feed->deed.tick);
    Text text = {0};
    print_deed(ui->world, &feed->deed, &text);
    announce(line, since, text.bytes);
    text_free(&text);
}
