#include "ui/hud/radar.h"

#include "sim/read_world.h"

#define RADIUS 78.0f
#define RANGE 120.0f // metres
#define MARGIN 20.0f

// Attackers are counted in a grid of so many squares across.
enum { SQUARES = 52, SIDES_OF_DIAL = 32 };

static void draw_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour)
{
    for (int i = 0; i < SIDES_OF_DIAL; i++) {
        const Vec2 from = vec2_along(centre, yaw_direction(360 * (float)i / SIDES_OF_DIAL), radius);
        const Vec2 to =
            vec2_along(centre, yaw_direction(360 * (float)(i + 1) / SIDES_OF_DIAL), radius);
        canvas_triangle(canvas, (vec2s){{centre.x, centre.z}}, (vec2s){{from.x, from.z}},
                        (vec2s){{to.x, to.z}}, colour);
    }
}

static void draw_rim(Canvas *canvas, Vec2 centre)
{
    const Colour stone = rgba(canvas->theme.finishes[FINISH_STONE].light, 1);
    for (int i = 0; i < SIDES_OF_DIAL; i++) {
        const float yaw = 360 * (float)i / SIDES_OF_DIAL;
        canvas_line(
            canvas, vec2_along(centre, yaw_direction(yaw - 0.3f), RADIUS + 3),
            vec2_along(centre, yaw_direction(yaw + 360.0f / SIDES_OF_DIAL), RADIUS + 3), 6,
            colour_scale(stone, 0.8f + 0.25f * cosine(yaw + 30) + (i % 2 ? 0.05f : -0.05f)));
    }
}

// From the middle of the dial. What is near has more than its share of it.
static Vec2 spot_of(const View *view, Vec2 ahead, Vec2 place)
{
    const Vec2 offset = vec2_sub(place, flat(view->eye));
    const float distance = min_float(vec2_length(offset), RANGE);
    const Vec2 turned = {vec2_dot(offset, vec2_right(ahead)), -vec2_dot(offset, ahead)};
    return vec2_scale(vec2_unit(turned), (RADIUS - 4) * sqrtf(distance / RANGE));
}

static bool is_large(const Kind *kind)
{
    return kind->height >= 2;
}

static void draw_swarm(Canvas *canvas, const View *view, Vec2 centre, Vec2 ahead)
{
    const World *world = view->world;
    const float pitch = 2 * RADIUS / SQUARES;
    int counts[SQUARES][SQUARES] = {{0}};
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        const Vec2 spot = spot_of(view, ahead, flat(position_of(world, raider)));
        counts[(int)((spot.z + RADIUS) / pitch)][(int)((spot.x + RADIUS) / pitch)] +=
            is_alive(world, raider);
    }
    for (int z = 0; z < SQUARES; z++)
        for (int x = 0; x < SQUARES; x++)
            if (counts[z][x] > 0)
                canvas_box(canvas,
                           (Box){centre.x - RADIUS + pitch * (float)x,
                                 centre.z - RADIUS + pitch * (float)z, pitch, pitch},
                           colour_mix(themed(canvas, HUE_DANGER, 1), themed(canvas, HUE_ACCENT, 1),
                                      smooth_step(1, 20, (float)counts[z][x])));
}

void radar_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Vec2 centre = {canvas->width - MARGIN - RADIUS, canvas->height - MARGIN - RADIUS};
    const Vec2 ahead = yaw_direction(view->yaw);
    if (!assault_is_under_way(world))
        return;
    draw_disc(canvas, centre, RADIUS + 2, themed(canvas, HUE_SHADE, 0.75f));
    draw_disc(canvas, centre, RADIUS / 2, themed(canvas, HUE_DIM, 0.2f));
    draw_rim(canvas, centre);
    draw_swarm(canvas, view, centre, ahead);
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        const Kind *kind = kind_of(world, raider);
        if (!is_large(kind) || !is_alive(world, raider))
            continue;
        const Vec2 spot = vec2_add(centre, spot_of(view, ahead, flat(position_of(world, raider))));
        canvas_symbol(canvas, kind->title[0] ? SYMBOL_KEEPER : SYMBOL_DIAMOND, spot,
                      kind->title[0] ? 13 : 9,
                      themed(canvas, kind->title[0] ? HUE_TEXT : HUE_ALERT, 1));
    }
    canvas_symbol(canvas, SYMBOL_HOUSE,
                  vec2_add(centre, spot_of(view, ahead, world->progress.assault.goal)), 11,
                  themed(canvas, HUE_GOOD, 1));
    canvas_arrow(canvas, centre, 0, 12, themed(canvas, HUE_RUNE, 1));
}
