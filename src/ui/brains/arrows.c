#include "ui/brains/arrows.h"

#define DOT_PITCH 6.0f

enum { CURVE_PIECES = 14 };

static Vec2 curve_at(Port from, Port to, float bulge, float t)
{
    const float along = t * t * (3 - 2 * t);
    const float swing = 3 * t * (1 - t) * bulge * mix(from.outwards, to.outwards, t);
    return (Vec2){mix(from.place.x, to.place.x, along) + swing,
                  mix(from.place.z, to.place.z, along)};
}

void arrow_draw(Canvas *canvas, Port from, Port to, float bulge, float width, Colour colour)
{
    to.place.x += to.outwards * ARROW_HEAD;
    Vec2 last = from.place;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        const Vec2 point = curve_at(from, to, bulge, (float)i / CURVE_PIECES);
        canvas_line(canvas, last, point, width, colour);
        last = point;
    }
    canvas_pointer(canvas, to.place, to.outwards > 0 ? 270 : 90, ARROW_HEAD, colour);
}

static Vec2 bend_at(Vec2 from, Vec2 to, float t)
{
    const float across = t * (1.5f + t * (t - 1.5f));
    return (Vec2){mix(from.x, to.x, across), mix(from.z, to.z, t * t * (3 - 2 * t))};
}

void arrow_draw_trail(Canvas *canvas, Vec2 from, Vec2 to, Colour colour)
{
    enum { STEPS = 240 };
    Vec2 last = from;
    float since_dot = DOT_PITCH / 2;
    for (int i = 1; i <= STEPS; i++) {
        const Vec2 point = bend_at(from, to, (float)i / STEPS);
        since_dot += vec2_distance(last, point);
        last = point;
        if (since_dot < DOT_PITCH)
            continue;
        since_dot -= DOT_PITCH;
        canvas_line(canvas, (Vec2){point.x - 1, point.z}, (Vec2){point.x + 1, point.z}, 2, colour);
    }
}
