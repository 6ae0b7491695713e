#include "ui/hud/waking.h"

#include "ui/widgets/skin.h"

#define LASTS 3.6f
#define FADE_TIME 0.5f
#define TITLE_TOP 0.24f // as a share of the window's height, as are the next two
#define BLUR 0.2f       // of an eyelid's edge
#define WIDE_OPEN 1.2f  // from the middle to an eyelid, which then clears the corners
#define BAND_WIDTH 460.0f

enum { LID_COLUMNS = 32 };

void waking_read(Waking *waking, const View *view, bool is_fighting)
{
    for (const Event *event; (event = events_next(&view->world->events, &waking->cursor));) {
        if (event->type != EVENT_DEED || event->id != view->player.id)
            continue;
        if (event->with.deed == DEED_SLEEP)
            *waking =
                (Waking){.cursor = waking->cursor, .began = event->tick, .is_under_way = true};
        waking->is_rested |= event->with.deed == DEED_REST;
    }
    if (is_fighting || view_seconds_since(view, waking->began) > LASTS)
        waking->is_under_way = false;
}

// They part, droop once, and then open for good.
float waking_openness(const Waking *waking, const View *view)
{
    if (!waking->is_under_way)
        return 1;
    const float since = view_seconds_since(view, waking->began);
    const float peep = smooth_step(0.45f, 1.1f, since) - 0.55f * smooth_step(1.1f, 1.45f, since);
    return mix(0.26f * peep, 1, smooth_step(1.4f, 2.6f, since));
}

// `side` is -1 for the upper one and 1 for the lower. Shut, their blurred edges have crossed.
static void draw_lid(Canvas *canvas, float side, float openness)
{
    const float middle = canvas->height / 2;
    Vec2 back[2] = {0};
    Vec2 edge[2] = {0};
    Vec2 fringe[2] = {0};
    for (int column = 0; column <= LID_COLUMNS; column++) {
        const float across = (float)column / LID_COLUMNS;
        const float gap = WIDE_OPEN * openness - (0.3f + 0.2f * openness) * square(2 * across - 1) *
                                                     smooth_step(0, 0.25f, openness);
        const float x = across * canvas->width;
        back[1] = (Vec2){x, middle + side * 2 * WIDE_OPEN * middle};
        edge[1] = (Vec2){x, middle + side * gap * canvas->height};
        fringe[1] = (Vec2){x, edge[1].z - side * BLUR * canvas->height};
        if (column > 0) {
            canvas_fade_between(canvas, back, edge, untinted(0, 1), untinted(0, 1));
            canvas_fade_between(canvas, edge, fringe, untinted(0, 1), untinted(0, 0));
        }
        back[0] = back[1];
        edge[0] = edge[1];
        fringe[0] = fringe[1];
    }
}

static void draw_title(Canvas *canvas, int day, const char *line, float opacity)
{
    const float middle = canvas->width / 2;
    const float title_height = canvas_line_height(canvas, FACE_TITLE);
    const Box band = {middle - BAND_WIDTH / 2, TITLE_TOP * canvas->height, BAND_WIDTH,
                      title_height + canvas_line_height(canvas, FACE_BOLD) + 18};
    const Colour gold = themed(canvas, HUE_ACCENT, opacity);
    skin_title_band(canvas, band, 0.5f * opacity, 5, gold);
    canvas_format(canvas, (Pen){.face = FACE_TITLE, .colour = gold, .align = 0.5f, .shadow = true},
                  middle, band.y + 7, "Day %d", day);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD,
                      .colour = themed(canvas, HUE_TEXT, opacity),
                      .align = 0.5f,
                      .shadow = true},
                middle, band.y + 8 + title_height, line, -1);
}

void waking_draw(const Waking *waking, Canvas *canvas, const View *view)
{
    if (!waking->is_under_way)
        return;
    const float since = view_seconds_since(view, waking->began);
    const float openness = waking_openness(waking, view);
    if (openness < 1) {
        draw_lid(canvas, -1, openness);
        draw_lid(canvas, 1, openness);
    }
    draw_title(canvas, view->world->time.day + 1,
               waking->is_rested ? "You wake rested" : "You slept until morning",
               smooth_step(0, FADE_TIME, since) * smooth_step(LASTS, LASTS - FADE_TIME, since));
}
