#include "ui/pings.h"

#include <stdio.h>
#include <string.h>

#include "ui/player_hues.h"

#define SHOWN_FOR 10.0f
#define RIPPLE_TIME 1.0f
#define SIZE 22.0f

// From the window's edges to a mark that is out of view, which clears the HUD.
#define SIDE_MARGIN 110.0f
#define TOP_MARGIN 150.0f

// That player's own, or else the oldest.
static PingMark *mark_for(Pings *pings, const char *name)
{
    PingMark *oldest = pings->marks;
    for (int i = 0; i < COUNT_OF(pings->marks); i++) {
        PingMark *mark = &pings->marks[i];
        if (mark->seconds_left > 0 && strcmp(mark->name, name) == 0)
            return mark;
        oldest = mark->seconds_left < oldest->seconds_left ? mark : oldest;
    }
    return oldest;
}

bool pings_follow(Pings *pings, const Chat *chat, float seconds)
{
    bool has_new = false;
    for (int i = 0; i < COUNT_OF(pings->marks); i++)
        pings->marks[i].seconds_left = positive_part(pings->marks[i].seconds_left - seconds);
    for (const ChatLine *line; (line = chat_next(chat, &pings->cursor));) {
        if (line->type != CHAT_PING)
            continue;
        PingMark *mark = mark_for(pings, line->name);
        *mark = (PingMark){.place = line->place, .seconds_left = SHOWN_FOR};
        string_copy(mark->name, sizeof mark->name, line->name);
        has_new = true;
    }
    return has_new;
}

void ping_draw_ripple(Canvas *canvas, const PingMark *mark, Vec2 at, Hue hue)
{
    enum { SIDES = 20 };
    const float share = fmodf(SHOWN_FOR - mark->seconds_left, RIPPLE_TIME) / RIPPLE_TIME;
    const float radius = SIZE * (0.5f + share);
    const Colour colour = rgba(canvas->theme.colours[BACKDROP_DARK][hue],
                               (1 - share) * min_float(mark->seconds_left, 1));
    for (int i = 0; i < SIDES; i++)
        canvas_line(canvas, vec2_along(at, yaw_direction(360.0f * (float)i / SIDES), radius),
                    vec2_along(at, yaw_direction(360.0f * (float)(i + 1) / SIDES), radius), 2.5f,
                    colour);
}

// From the middle of the canvas. False if it is out of view, and has been put at the edge.
static bool find_offset(const Canvas *canvas, const View *view, vec3s place, Vec2 *offset)
{
    const Vec2 half = {canvas->width / 2, canvas->height / 2};
    vec2s pixel;
    if (view_project(view, place, &pixel)) {
        *offset = vec2_sub(vec2_scale((Vec2){pixel.x, pixel.y}, 1 / canvas->scale), half);
        if (fabsf(offset->x) < half.x - SIZE && fabsf(offset->z) < half.z - SIZE)
            return true;
    } else {
        const float bearing = yaw_of(vec2_sub(flat(place), flat(view->eye)));
        *offset = (Vec2){angle_between(view->yaw, bearing) < 0 ? -half.x : half.x, 0};
    }
    *offset = vec2_scale(*offset, 1 / max_float(fabsf(offset->x) / (half.x - SIDE_MARGIN),
                                                fabsf(offset->z) / (half.z - TOP_MARGIN)));
    return false;
}

static void draw_mark(Canvas *canvas, const View *view, const PingMark *mark)
{
    const Hue hue = player_hue(view->world, player_named(view->world, mark->name));
    const Colour colour = themed(canvas, hue, min_float(mark->seconds_left, 1));
    Vec2 offset;
    const bool is_in_view = find_offset(canvas, view, mark->place, &offset);
    const Vec2 at = {canvas->width / 2 + offset.x, canvas->height / 2 + offset.z};
    char label[2 * NAME_SIZE];
    snprintf(label, sizeof label, "%s, %.0f m", ping_name(mark),
             (double)vec2_distance(flat(mark->place), flat(view->eye)));
    ping_draw_ripple(canvas, mark, at, hue);
    if (is_in_view)
        canvas_symbol(canvas, SYMBOL_TARGET, at, SIZE, colour);
    else
        canvas_arrow(canvas, at, yaw_of(offset), SIZE, colour);
    canvas_label(canvas, (Pen){FACE_BOLD, colour, 0.5f, false}, at.x, at.z - 2 * SIZE, label);
}

void pings_draw(const Pings *pings, Canvas *canvas, const View *view)
{
    for (int i = 0; i < COUNT_OF(pings->marks); i++)
        if (pings->marks[i].seconds_left > 0)
            draw_mark(canvas, view, &pings->marks[i]);
}
