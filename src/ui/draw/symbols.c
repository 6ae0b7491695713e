#include "ui/draw/symbols.h"

#define GRID 24.0f
#define OUTLINE 1.7f
#define GLOW_REACH 6.0f

enum { MOST_POINTS = 12, MOST_STROKES = 6 };

typedef enum StrokeSort { STROKE_NONE, STROKE_LINE, STROKE_FILL, STROKE_CUT } StrokeSort;

// Points are x and y from 1 to 23, and end at a 0. A line of one point is a disc, and a cut is a
// line that rubs out.
typedef struct Stroke {
    StrokeSort sort;
    float radius;
    uint8_t points[2 * MOST_POINTS + 1];
} Stroke;

#define LINE(radius, ...)                                                                          \
    {                                                                                              \
        STROKE_LINE, radius,                                                                       \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define FILL(...)                                                                                  \
    {                                                                                              \
        STROKE_FILL, 0.5f,                                                                         \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define CUT(radius, ...)                                                                           \
    {                                                                                              \
        STROKE_CUT, radius,                                                                        \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define CARVE(...) LINE(1.15f, __VA_ARGS__)

// clang-format off
static const Stroke drawings[SYMBOL_COUNT][MOST_STROKES] = {
    [SYMBOL_HEART] = {FILL(12,22, 2,12, 2,6, 5,3, 9,3, 12,7, 15,3, 19,3, 22,6, 22,12)},
    [SYMBOL_MEAT] = {FILL(8,13, 9,6, 14,2, 19,2, 22,5, 22,10, 18,15, 11,16), LINE(1.5f, 10,14, 5,19),
                     LINE(2.1f, 3,18), LINE(2.1f, 6,21)},
    [SYMBOL_DROP] = {FILL(12,1, 19,12, 20,16, 18,20, 14,22, 10,22, 6,20, 4,16, 5,12),
                     CUT(0.8f, 8,15, 9,18, 11,19)},
    [SYMBOL_BOLT] = {FILL(15,1, 4,14, 11,14, 9,23, 20,9, 13,9)},
    [SYMBOL_BUBBLES] = {LINE(7, 9,15), CUT(1.6f, 7,13), LINE(4, 18,6), LINE(2.2f, 8,3)},
    [SYMBOL_SUN] = {LINE(1.1f, 12,1, 12,23), LINE(1.1f, 1,12, 23,12), LINE(1.1f, 4,4, 20,20),
                    LINE(1.1f, 20,4, 4,20), CUT(7.6f, 12,12), LINE(5.8f, 12,12)},
    [SYMBOL_MOON] = {LINE(10, 12,12), CUT(8.4f, 17,8)},
    [SYMBOL_CLOUD] = {LINE(4.2f, 5,15, 19,15), LINE(6, 11,10), LINE(4, 17,11)},
    [SYMBOL_TICK] = {LINE(2.5f, 3,13, 9,19, 21,5)},
    [SYMBOL_CROSS] = {LINE(2.4f, 5,5, 19,19), LINE(2.4f, 19,5, 5,19)},
    [SYMBOL_WARNING] = {FILL(12,2, 23,21, 1,21), CUT(1.4f, 12,9, 12,14), CUT(1.5f, 12,18)},
    [SYMBOL_QUESTION] = {LINE(2.1f, 6,7, 9,3, 15,3, 18,7, 17,10, 12,13, 12,15), LINE(2.4f, 12,21)},
    [SYMBOL_LENS] = {LINE(8, 10,10), CUT(5.4f, 10,10), LINE(1.9f, 16,16, 21,21)},
    [SYMBOL_LEFT] = {FILL(17,3, 5,12, 17,21, 14,12)},
    [SYMBOL_RIGHT] = {FILL(7,3, 19,12, 7,21, 10,12)},
    [SYMBOL_ARROW] = {FILL(12,1, 21,22, 12,17, 3,22)},
    [SYMBOL_GRID] = {FILL(3,3, 21,3, 21,21, 3,21), CUT(1.4f, 12,1, 12,23), CUT(1.4f, 1,12, 23,12)},
    [SYMBOL_AXE] = {LINE(1.5f, 3,22, 17,3), FILL(11,4, 16,7, 23,8, 22,13, 17,17, 14,10, 9,7)},
    [SYMBOL_SWORD] = {FILL(22,2, 21,7, 10,17, 7,14, 17,3), LINE(1.4f, 4,12, 12,20),
                      LINE(1.5f, 8,16, 3,21)},
    [SYMBOL_SHIELD] = {FILL(12,2, 21,5, 20,15, 12,23, 4,15, 3,5)},
    [SYMBOL_BLOCK] = {FILL(12,2, 21,7, 21,17, 12,22, 3,17, 3,7), CUT(0.8f, 2,7, 12,12, 22,7),
                      CUT(0.8f, 12,12, 12,23)},
    [SYMBOL_HOUSE] = {FILL(12,2, 23,12, 20,12, 20,21, 4,21, 4,12, 1,12), CUT(2.4f, 12,16, 12,22)},
    [SYMBOL_KEEPER] = {FILL(3,2, 8,6, 16,6, 21,2, 22,12, 19,15, 17,22, 7,22, 5,15, 2,12),
                      CUT(1.5f, 6,11, 10,13), CUT(1.5f, 18,11, 14,13), CUT(0.7f, 12,18, 12,23)},
    [SYMBOL_RUNESTONE] = {FILL(9,1, 16,2, 21,8, 20,22, 4,22, 3,7),
                          CUT(1.1f, 12,5, 16,10, 12,15, 8,10, 12,5), CUT(1.1f, 12,15, 12,19)},
    [SYMBOL_PAW] = {FILL(12,12, 18,18, 16,21, 8,21, 6,18), LINE(2.7f, 3,11), LINE(2.9f, 9,5),
                    LINE(2.9f, 15,5), LINE(2.7f, 21,11)},
    [SYMBOL_SACK] = {FILL(7,2, 17,2, 14,8, 21,15, 19,22, 5,22, 3,15, 10,8), CUT(0.7f, 8,8, 16,8)},
    [SYMBOL_FLAME] = {FILL(11,1, 16,8, 18,6, 21,14, 19,20, 15,23, 9,23, 4,19, 4,12, 8,8),
                      CUT(2.4f, 12,18, 12,20)},
    [SYMBOL_BOOK] = {FILL(2,4, 8,4, 12,6, 16,4, 22,4, 22,19, 16,19, 12,21, 8,19, 2,19),
                     CUT(0.8f, 12,5, 12,22)},
    [SYMBOL_HORN] = {FILL(2,9, 6,9, 12,3, 12,21, 6,15, 2,15), LINE(1.1f, 16,9, 17,12, 16,15),
                     LINE(1.1f, 19,5, 22,10, 22,14, 19,19)},
    [SYMBOL_NOTES] = {LINE(1.1f, 9,19, 9,5, 21,2, 21,16), FILL(9,5, 21,2, 21,6, 9,9),
                      LINE(3.6f, 6,19), LINE(3.6f, 18,16)},
    [SYMBOL_DIAMOND] = {FILL(12,1, 22,12, 12,23, 2,12)},
    [SYMBOL_RING] = {LINE(9.5f, 12,12), CUT(4, 12,12)},
    [SYMBOL_PIN] = {LINE(7.5f, 12,8), FILL(6,12, 18,12, 12,23), CUT(2.6f, 12,8)},
    [SYMBOL_PERSON] = {LINE(5, 12,6), FILL(3,23, 4,16, 8,13, 16,13, 20,16, 21,23)},
    [SYMBOL_TARGET] = {LINE(11, 12,12), CUT(7.8f, 12,12), LINE(4.2f, 12,12)},
    [SYMBOL_ROSE] = {LINE(7.4f, 12,12), CUT(6.9f, 12,12),
                     {STROKE_FILL, 0, {12,1, 14,10, 23,12, 14,14, 12,23, 10,14, 1,12, 10,10}},
                     CUT(0.9f, 12,12)},
    [SYMBOL_POINTER] = {FILL(1,1, 22,11, 14,14, 11,22)},
    [SYMBOL_SIGHT] = {LINE(1.1f, 12,1, 23,12, 12,23, 1,12, 12,1), CUT(2.6f, 4,4, 20,20),
                      CUT(2.6f, 20,4, 4,20), LINE(1.8f, 12,12)},
    // These are the island's own, and of no real alphabet.
    [SYMBOL_FIRST_RUNE] = {CARVE(12,2, 19,8, 12,14, 5,8, 12,2), CARVE(12,14, 12,22),
                           CARVE(7,19, 17,19)},
    {CARVE(6,22, 6,7, 12,2, 18,7, 18,22), LINE(2, 12,13)},
    {CARVE(18,3, 6,3, 6,21, 18,21, 18,10, 12,10, 12,15)},
    {CARVE(5,3, 12,9, 19,3), CARVE(5,10, 12,16, 19,10), LINE(2, 12,21)},
    {CARVE(7,2, 7,22), CARVE(7,4, 17,9), CARVE(7,11, 17,16), LINE(1.8f, 16,21)},
    {CARVE(12,2, 19,15, 5,15, 12,2), CARVE(6,21, 18,21)},
    {CARVE(15,2, 5,12, 15,22), LINE(2, 15,12), CARVE(20,7, 20,17)},
};
// clang-format on

static Vec2 point_of(const Stroke *stroke, int index)
{
    const uint8_t *pair = &stroke->points[(ptrdiff_t)2 * index];
    return (Vec2){pair[0], pair[1]};
}

// How far inside the stroke a point is.
static float depth_in(const Stroke *stroke, Vec2 point)
{
    int count = 0;
    while (stroke->points[(ptrdiff_t)2 * count])
        count++;
    const bool is_closed = stroke->sort == STROKE_FILL;
    bool is_inside = false;
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const Vec2 from = point_of(stroke, i);
        const Vec2 to = point_of(stroke, is_closed ? (i + 1) % count : min_int(i + 1, count - 1));
        const Vec2 side = vec2_sub(to, from);
        const Vec2 offset = vec2_sub(point, from);
        const float along = clamp(vec2_dot(offset, side) / (vec2_dot(side, side) + 1e-6f), 0, 1);
        nearest = min_float(nearest, vec2_length(vec2_along(offset, side, -along)));
        if (is_closed && (from.z > point.z) != (to.z > point.z))
            is_inside ^= offset.x < side.x * offset.z / side.z;
    }
    return stroke->radius + (is_inside ? nearest : -nearest);
}

static float depth_in_all(const Stroke *strokes, Vec2 point)
{
    float depth = -INFINITY;
    for (const Stroke *stroke = strokes; stroke < strokes + MOST_STROKES && stroke->sort; stroke++)
        depth = stroke->sort == STROKE_CUT ? min_float(depth, -depth_in(stroke, point))
                                           : max_float(depth, depth_in(stroke, point));
    return depth;
}

// An outlined one has two facets, like the things of the world.
static Paint paint_at(SymbolStyle style, Vec2 point, float depth, float density)
{
    const Paint ink = paint_faded(paint_grey(1), pixel_coverage(depth * density));
    if (style == SYMBOL_GLOWING)
        return paint_over(
            paint_faded(paint_grey(0.8f), 0.5f * square(clamp(1 + depth / GLOW_REACH, 0, 1))), ink);
    if (style == SYMBOL_FLAT)
        return ink;
    const float shaded = pixel_coverage((point.x + 0.4f * point.z - 0.72f * GRID) * density);
    return paint_over((Paint){.alpha = 0.85f * pixel_coverage((depth + OUTLINE) * density)},
                      paint_lit(ink, 1 - 0.17f * shaded));
}

Image symbol_paint(Symbol symbol, SymbolStyle style, int side)
{
    const Image image = image_new(side, side);
    const float density = (float)side / (GRID * SYMBOL_MARGIN);
    const float margin = GRID * (SYMBOL_MARGIN - 1) / 2;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const Vec2 point = {((float)x + 0.5f) / density - margin,
                                ((float)y + 0.5f) / density - margin};
            image_set(image, x, y,
                      paint_at(style, point, depth_in_all(drawings[symbol], point), density));
        }
    return image;
}
