#include "ui/hud/compass.h"

#include <stdio.h>

#include "sim/read_player.h"
#include "ui/draw/quad_cache.h"
#include "ui/hud/markers.h"
#include "ui/widgets/skin.h"

#define WIDTH 440.0f
#define HEIGHT 24.0f
#define TOP 10.0f
#define ANGLE 160.0f
#define NAMED_WITHIN 60.0f // points of the middle
#define MARKER_WIDTH 19.0f
#define NUMBERED_WIDTH 34.0f
#define FURTHEST_ASIDE 56.0f

bool compass_place(const Canvas *canvas, const View *view, float bearing, float *x)
{
    const float off = angle_between(view->yaw, bearing);
    *x = canvas->width / 2 + off / ANGLE * WIDTH;
    return fabsf(off) < ANGLE / 2 - 4;
}

static void draw_clock(Canvas *canvas, const World *world)
{
    const bool is_clear = world->weather.now == WEATHER_CLEAR;
    const Symbol light = is_night(world->time) ? SYMBOL_MOON : SYMBOL_SUN;
    const float x = min_float((canvas->width + WIDTH) / 2 + 38, canvas->width - 110);
    const float y = TOP + (canvas->width < WIDTH + 300 ? 30.0f : 2.0f);
    const Colour colour = themed(canvas, HUE_TEXT, 1);
    char day[NAME_SIZE];
    snprintf(day, sizeof day, "Day %d  ", world->time.day + 1);
    const float width = canvas_text_width(canvas, FACE_BOLD, day, -1) +
                        canvas_text_width(canvas, FACE_BOLD, "00:00", -1);
    canvas_patch(canvas, PATCH_FLAT,
                 (Box){x - 31, y - 2, width + 39, is_clear ? HEIGHT : HEIGHT + 18},
                 themed(canvas, HUE_SHADE, 0.6f));
    canvas_symbol(canvas, is_clear ? light : SYMBOL_CLOUD, (Vec2){x - 16, y + 10}, 18,
                  is_clear && light == SYMBOL_SUN ? themed(canvas, HUE_ACCENT, 1) : colour);
    canvas_format(canvas, (Pen){.face = FACE_BOLD, .colour = colour}, x, y, "%s%02d:%02d", day,
                  world->time.clock / HOUR, world->time.clock % HOUR / MINUTE / 10 * 10);
    if (!is_clear)
        canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = colour}, x, y + 20,
                    heading_of(weather_names[world->weather.now]).text, -1);
}

static void draw_dial(Canvas *canvas, const View *view)
{
    static const char *const points[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    enum { TICKS_TO_A_POINT = 3, TICKS = TICKS_TO_A_POINT * COUNT_OF(points) };
    const float middle = canvas->width / 2;
    const int first = canvas->vertices.count;
    skin_band(canvas, (Box){middle - WIDTH / 2, TOP, WIDTH, HEIGHT},
              themed(canvas, HUE_SHADE, 0.66f), themed(canvas, HUE_ACCENT, 0.8f));
    quad_cache_flatten(canvas, first, CACHED_COMPASS);
    for (int tick = 0; tick < TICKS; tick++) {
        const int point = tick / TICKS_TO_A_POINT;
        float x;
        if (!compass_place(canvas, view, 360 * (float)tick / TICKS, &x))
            continue;
        const float opacity = smooth_step(WIDTH / 2, WIDTH / 3, fabsf(x - middle));
        if (tick % TICKS_TO_A_POINT)
            canvas_box(canvas, (Box){x - 0.5f, TOP + 9, 1, 6},
                       themed(canvas, HUE_TEXT, 0.6f * opacity));
        else
            skin_write(canvas,
                       (Pen){.face = point % 2 ? FACE_SMALL : FACE_BOLD,
                             .colour = themed(canvas, point ? HUE_TEXT : HUE_ACCENT, opacity),
                             .align = 0.5f},
                       (Box){x - HEIGHT, TOP, 2 * HEIGHT, HEIGHT}, points[point]);
    }
    canvas_symbol(canvas, SYMBOL_DIAMOND, (Vec2){middle, TOP - 1}, 8,
                  themed(canvas, HUE_ACCENT, 1));
}

static bool is_free(const CompassSpots *taken, CompassSpot spot)
{
    const float slack = 0.01f; // for rounding, between two that touch
    ARRAY_EACH (const CompassSpot, other, *taken)
        if (fabsf(other->x - spot.x) + slack < (other->width + spot.width) / 2)
            return false;
    return true;
}

bool compass_claim(CompassSpots *taken, CompassSpot *spot)
{
    CompassSpot best = *spot;
    float least = is_free(taken, *spot) ? 0 : FURTHEST_ASIDE;
    ARRAY_EACH (const CompassSpot, other, *taken)
        for (int side = -1; side <= 1; side += 2) {
            const CompassSpot beside = {other->x + (float)side * (other->width + spot->width) / 2,
                                        spot->width};
            if (fabsf(beside.x - spot->x) < least && is_free(taken, beside)) {
                least = fabsf(beside.x - spot->x);
                best = beside;
            }
        }
    if (least >= FURTHEST_ASIDE)
        return false;
    *spot = best;
    ARRAY_PUSH(*taken, best);
    return true;
}

static void draw_marker(Canvas *canvas, float x, const Marker *marker)
{
    const float y = TOP + HEIGHT + 8;
    if (marker->number == 0) {
        marker_draw(canvas, x, marker->symbol == SYMBOL_PIN ? y + 8 : y, marker);
        return;
    }
    const Box plate = {x - NUMBERED_WIDTH / 2 + 1, y - 10, NUMBERED_WIDTH - 2, 20};
    char number[NAME_SIZE];
    snprintf(number, sizeof number, "%d", marker->number);
    canvas_patch(canvas, PATCH_FLAT, plate, themed(canvas, HUE_SHADE, 0.75f));
    marker_draw(canvas, x - 6, y, marker);
    skin_write(canvas,
               (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
               (Box){x + 3, plate.y, 12, plate.height}, number);
}

// Those that are out of sight claim a spot too, so that turning does not shuffle the rest.
// Only one marker is named: the most nearly ahead or, of those in a line, the nearest.
static void draw_markers(Canvas *canvas, const View *view, const Pings *pings, bool has_quest)
{
    Markers markers = markers_for_compass(view->world, view->player, pings, has_quest);
    CompassSpots taken = {0};
    const Marker *named = NULL;
    float named_x = 0;
    float least = INFINITY;
    ARRAY_EACH (const Marker, marker, markers) {
        CompassSpot spot = {.width = marker->number > 0 ? NUMBERED_WIDTH : MARKER_WIDTH};
        const bool is_ahead =
            compass_place(canvas, view, yaw_of(vec2_sub(marker->point, flat(view->eye))), &spot.x);
        const float off = fabsf(spot.x - canvas->width / 2);
        if (!compass_claim(&taken, &spot) || !is_ahead ||
            fabsf(spot.x - canvas->width / 2) > WIDTH / 2)
            continue;
        draw_marker(canvas, spot.x, marker);
        const float rank = off + vec2_distance(marker->point, flat(view->eye)) / 8;
        if (off < NAMED_WITHIN && rank < least) {
            least = rank;
            named = marker;
            named_x = spot.x;
        }
    }
    if (named) {
        char label[2 * NAME_SIZE];
        snprintf(label, sizeof label, "%s%s%.0f m", named->label.text,
                 named->label.text[0] ? ", " : "",
                 (double)vec2_distance(named->point, flat(view->eye)));
        canvas_label(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, named->colour, 1), .align = 0.5f},
            named_x, TOP + HEIGHT + 20, label);
    }
    ARRAY_FREE(taken);
    ARRAY_FREE(markers);
}

void compass_draw(Canvas *canvas, const View *view, const Pings *pings, bool has_quest, float share)
{
    if (share > 0) {
        const int dial = canvas->vertices.count;
        draw_dial(canvas, view);
        draw_markers(canvas, view, pings, has_quest);
        canvas_bring_in(canvas, dial, share);
    }
    const int first = canvas->vertices.count;
    draw_clock(canvas, view->world);
    quad_cache_flatten(canvas, first, CACHED_CLOCK);
}
