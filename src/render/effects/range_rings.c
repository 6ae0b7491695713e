#include "render/effects/range_rings.h"

#define HOVER 0.06f
#define CURTAIN_HEIGHT 0.35f
#define TALL_CURTAIN_HEIGHT 1.6f
#define SEGMENT_LENGTH 0.5f
#define MARKER_HEIGHT 2.3f

enum { FEWEST_SEGMENTS = 40, MOST_SEGMENTS = 240, MARKER_COLOUR = 0xFFF8E0 };

typedef enum Stress { STRESS_FAINT, STRESS_PLAIN, STRESS_BOLD, STRESS_TALL } Stress;

static vec3s on_ground(const View *view, Vec2 place)
{
    const Terrain *terrain = view->world->terrain;
    return at_height(place,
                     max_float(terrain_base_height(terrain, place), terrain->water_level) + HOVER);
}

// A glow that rises from the ground and fades. Unlike a flat band, it still shows when seen edge
// on.
static void add_curtain(Triangles *triangles, vec3s from, vec3s to, float height, uint32_t colour)
{
    const Colour bright = rgba(colour, 0.55f);
    const vec3s above_to = raised(to, height);
    triangles_add(triangles, from, to, above_to, bright)[2].colour.alpha = 0;
    Vertex *upper = triangles_add(triangles, from, above_to, raised(from, height), bright);
    upper[1].colour.alpha = upper[2].colour.alpha = 0;
}

static void add_ring(Triangles *triangles, const View *view, Vec2 centre, float radius,
                     uint32_t colour, Stress stress)
{
    const float alpha = stress == STRESS_FAINT ? 0.3f : 1;
    const int segments =
        clamp_int((int)(2 * PI * radius / SEGMENT_LENGTH), FEWEST_SEGMENTS, MOST_SEGMENTS);
    const float height =
        min_float(stress == STRESS_TALL ? TALL_CURTAIN_HEIGHT : CURTAIN_HEIGHT, radius / 6);
    const float width =
        min_float(0.06f + radius / 60, radius / 8) * (stress == STRESS_BOLD ? 2.0f : 1);
    for (int i = 0; i < segments; i++) {
        const Vec2 left = yaw_direction(360 * (float)i / (float)segments);
        const Vec2 right = yaw_direction(360 * (float)(i + 1) / (float)segments);
        const vec3s from = on_ground(view, vec2_along(centre, left, radius));
        const vec3s to = on_ground(view, vec2_along(centre, right, radius));
        triangles_add_quad(
            triangles, from, to, on_ground(view, vec2_along(centre, right, radius - width)),
            on_ground(view, vec2_along(centre, left, radius - width)), rgba(colour, alpha));
        triangles_add_ribbon(triangles, from, to, view->eye, 1.5f * view_thin_line(view),
                             rgba(colour, alpha));
        if (stress >= STRESS_BOLD)
            add_curtain(triangles, from, to, height, colour);
    }
}

// An arrowhead that bobs over the spot, above whoever but the player stands on it.
static void add_marker(Triangles *triangles, const View *view, Vec2 post)
{
    enum { SEGMENTS = 4 };
    const vec3s foot = on_ground(view, post);
    const vec3s point = raised(foot, MARKER_HEIGHT - 0.4f + 0.06f * sinf(3 * view->time));
    add_ring(triangles, view, post, 0.7f, MARKER_COLOUR, STRESS_PLAIN);
    if (vec2_distance(post, flat(position_of(view->world, view->player))) < 1)
        return;
    for (int i = 0; i < SEGMENTS; i++) {
        const float yaw = 60 * view->time + 360.0f * (float)i / SEGMENTS;
        const vec3s left = at_height(vec2_along(post, yaw_direction(yaw), 0.17f), point.y + 0.4f);
        const vec3s right =
            at_height(vec2_along(post, yaw_direction(yaw + 360.0f / SEGMENTS), 0.17f), left.y);
        triangles_add(triangles, point, left, right,
                      colour_scale(rgba(MARKER_COLOUR, 0.9f), i % 2 ? 1 : 0.85f));
    }
}

uint32_t range_ring_colour(int dial)
{
    static const uint32_t colours[] = {0x60D0FF, 0xFF7060, 0xFFD050, 0xB090FF};
    return colours[dial % COUNT_OF(colours)];
}

void range_ring_add(Triangles *triangles, const View *view, Vec2 centre, float radius)
{
    add_ring(triangles, view, centre, radius, range_ring_colour(0), STRESS_TALL);
}

static bool has_ring(Dial dial)
{
    return dial.field && dial.field->range.unit == UNIT_METRES && dial.value > 0;
}

static float pixels_from_ring(const View *view, float radius, vec2s pixel)
{
    enum { POINTS = 1440 };
    const Vec2 post = post_of(view->world, opened_companion(view->world, view->player));
    float least = INFINITY;
    for (int i = 0; i < POINTS; i++) {
        const Vec2 place = vec2_along(post, yaw_direction(360 * (float)i / POINTS), radius);
        vec2s seen;
        if (view_project(view, on_ground(view, place), &seen))
            least = min_float(least, glms_vec2_distance(seen, pixel));
    }
    return least;
}

int range_ring_at(const View *view, vec2s pixel, float within)
{
    const Entity companion = opened_companion(view->world, view->player);
    const NameList *dials = &kind_of(view->world, companion)->duties.dials;
    int nearest = 0;
    for (int i = 0; i < dials->count; i++) {
        const Dial dial = dial_named(view->world, companion, dials->entries[i].name);
        const float gap = has_ring(dial) ? pixels_from_ring(view, dial.value, pixel) : INFINITY;
        nearest = gap < within ? i + 1 : nearest;
        within = min_float(within, gap);
    }
    return nearest;
}

// From the radius that it has, it goes on for as long as that brings it nearer.
float range_ring_through(const View *view, Dial dial, vec2s pixel)
{
    float radius = roundf(dial.value);
    float gap = pixels_from_ring(view, radius, pixel);
    for (int step = -1; step <= 1; step += 2)
        for (;;) {
            const float next = clamp(radius + (float)step, dial.least, dial.most);
            const float next_gap = pixels_from_ring(view, next, pixel);
            if (next_gap >= gap)
                break;
            radius = next;
            gap = next_gap;
        }
    return clamp(radius, dial.least, dial.most);
}

void range_rings_add(Triangles *triangles, const View *view, int stressed)
{
    const World *world = view->world;
    const Entity companion = opened_companion(world, view->player);
    if (!companion.id)
        return;
    const NameList *dials = &kind_of(world, companion)->duties.dials;
    const Vec2 post = post_of(world, companion);
    const Stress others = stressed > 0 ? STRESS_FAINT : STRESS_PLAIN;
    for (int i = 0; i < dials->count; i++) {
        const Dial dial = dial_named(world, companion, dials->entries[i].name);
        if (has_ring(dial))
            add_ring(triangles, view, post, dial.value, range_ring_colour(i),
                     i + 1 == stressed ? STRESS_BOLD : others);
    }
    add_marker(triangles, view, post);
}
