#include "ui/arrows.h"

enum { CURVE_PIECES = 14 };

void arrow_draw(Canvas *canvas, Port from, Port to, float bulge, float width, Colour colour)
{
    const Vec2 start = from.place;
    const Vec2 end = {to.place.x + to.outwards * ARROW_HEAD, to.place.z};
    Vec2 last = start;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        const float t = (float)i / CURVE_PIECES;
        const float along = t * t * (3 - 2 * t);
        const float swing = 3 * t * (1 - t) * bulge * mix(from.outwards, to.outwards, t);
        const Vec2 point = {mix(start.x, end.x, along) + swing, mix(start.z, end.z, along)};
        canvas_line(canvas, last, point, width, colour);
        last = point;
    }
    canvas_pointer(canvas, end, to.outwards > 0 ? 270 : 90, ARROW_HEAD, colour);
}
