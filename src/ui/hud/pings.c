#include "ui/hud/pings.h"

#include <stdio.h>
#include <string.h>

#include "ui/draw/label_layout.h"
#include "ui/draw/projection.h"
#include "ui/widgets/player_hues.h"

#define SHOWN_FOR 10.0f
#define RIPPLE_TIME 1.0f
#define SIZE 22.0f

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

Title ping_title(const PingMark *mark)
{
    return title_format("%s's ping", mark->name[0] ? mark->name : "The server");
}

void ping_draw_ripple(Canvas *canvas, const PingMark *mark, Vec2 at, Hue hue)
{
    enum { SEGMENTS = 20 };
    const float share = fmodf(SHOWN_FOR - mark->seconds_left, RIPPLE_TIME) / RIPPLE_TIME;
    const float radius = SIZE * (0.5f + share);
    const Colour colour =
        themed_bright(canvas, hue, (1 - share) * min_float(mark->seconds_left, 1));
    for (int i = 0; i < SEGMENTS; i++)
        canvas_line(canvas, vec2_along(at, yaw_direction(360.0f * (float)i / SEGMENTS), radius),
                    vec2_along(at, yaw_direction(360.0f * (float)(i + 1) / SEGMENTS), radius), 2.5f,
                    colour);
}

// Two who point at one thing have their labels one above the other.
static void draw_mark(Canvas *canvas, const View *view, const PingMark *mark, Boxes *labels)
{
    const Hue hue = player_hue(view->world, player_named(view->world, mark->name));
    const Colour colour = themed(canvas, hue, min_float(mark->seconds_left, 1));
    Vec2 offset;
    const bool is_in_view = project_within_edges(canvas, view, mark->place, &offset);
    const Vec2 at = vec2_add(canvas_middle(canvas), offset);
    char label[sizeof(Title) + NAME_SIZE];
    snprintf(label, sizeof label, "%s, %.0f m", ping_title(mark).text,
             (double)vec2_distance(flat(mark->place), flat(view->eye)));
    ping_draw_ripple(canvas, mark, at, hue);
    if (is_in_view)
        canvas_symbol(canvas, SYMBOL_TARGET, at, SIZE, colour);
    else
        canvas_arrow(canvas, at, yaw_of(offset), SIZE, colour);
    const Pen pen = {.face = FACE_BOLD, .colour = colour, .align = 0.5f};
    Box box = canvas_label_box(canvas, pen, at.x, at.z - 2 * SIZE, label);
    label_stack(labels, &box, INFINITY);
    canvas_label(canvas, pen, at.x, box.y, label);
}

void pings_draw(const Pings *pings, Canvas *canvas, const View *view)
{
    Boxes labels = {0};
    for (int i = 0; i < COUNT_OF(pings->marks); i++)
        if (pings->marks[i].seconds_left > 0)
            draw_mark(canvas, view, &pings->marks[i], &labels);
    ARRAY_FREE(labels);
}
