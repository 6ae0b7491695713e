#include "ui/radar.h"

#include "sim/read_world.h"

#define RADIUS 78.0f
#define RANGE 120.0f // metres
#define MARGIN 20.0f

// Attackers are counted in a grid of so many squares across.
enum { SQUARES = 52, SIDES_OF_DIAL = 32, EMBER = 0xE84828, FLAME = 0xFFD060 };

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
                           colour_mix(rgba(EMBER, 1), rgba(FLAME, 1),
                                      smooth_step(1, 20, (float)counts[z][x])));
}

void radar_draw(Canvas *canvas, const View *view)
{
    const World *world = view->world;
    const Vec2 centre = {canvas->width - MARGIN - RADIUS, canvas->height - MARGIN - RADIUS};
    const Vec2 ahead = yaw_direction(view->yaw);
    if (!assault_is_under_way(world))
        return;
    draw_disc(canvas, centre, RADIUS + 2, rgba(INK, 0.75f));
    draw_disc(canvas, centre, RADIUS / 2, rgba(DIM, 0.2f));
    draw_swarm(canvas, view, centre, ahead);
    for (int row = 0; row < ROW_COUNT(world, Raider); row++) {
        const Entity raider = OWNER(world, Raider, row);
        const Kind *kind = kind_of(world, raider);
        if (!is_large(kind) || !is_alive(world, raider))
            continue;
        const Vec2 spot = vec2_add(centre, spot_of(view, ahead, flat(position_of(world, raider))));
        draw_disc(canvas, spot, kind->title[0] ? 7 : 5, rgba(INK, 1));
        draw_disc(canvas, spot, kind->title[0] ? 5.5f : 3.5f,
                  rgba(kind->title[0] ? PAPER : ALERT, 1));
    }
    draw_disc(canvas, vec2_add(centre, spot_of(view, ahead, world->progress.assault.goal)), 3.5f,
              rgba(MOSS, 1));
    canvas_pointer(canvas, centre, 0, 7, rgba(RUNE, 1));
}
