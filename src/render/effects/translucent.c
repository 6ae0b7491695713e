#include "render/effects/translucent.h"

#define SHADE 0x041420
#define LARGEST_DISC 0.2f // its radius, as a share of the picture's height

static void add_vertex(Triangles *triangles, vec3s place, Colour colour, TranslucentSort sort)
{
    ARRAY_PUSH(*triangles, (Vertex){.position = place, .colour = colour, .bone = (uint8_t)sort});
}

// From one edge to the next, which may have no length.
static void add_band(Triangles *triangles, const vec3s places[4], const Colour colours[4],
                     TranslucentSort sort)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    const int count = glms_vec3_eqv(places[2], places[3]) ? 3 : COUNT_OF(order);
    for (int i = 0; i < count; i++)
        add_vertex(triangles, places[order[i]], colours[order[i]], sort);
}

static void add_fan(Triangles *triangles, const View *view, Disc disc, Colour rim, int sides)
{
    vec3s last = GLMS_VEC3_ZERO;
    for (int i = 0; i <= sides; i++) {
        const Vec2 way =
            vec2_scale(yaw_direction(disc.turn + 360 * (float)i / (float)sides), disc.radius);
        const vec3s next =
            glms_vec3_add(disc.centre, glms_mat4_mulv3(view->camera, VEC3(way.x, way.z, 0), 0));
        if (i > 0) {
            add_vertex(triangles, disc.centre, disc.colour, disc.sort);
            add_vertex(triangles, last, rim, disc.sort);
            add_vertex(triangles, next, rim, disc.sort);
        }
        last = next;
    }
}

// One that is large enough for its corners to be counted has more of them, and a softer edge.
void translucent_add_disc(Triangles *triangles, const View *view, Disc disc)
{
    const float pixels = view_pixels(view, disc.centre, disc.radius);
    const float largest = LARGEST_DISC * (float)view->height;
    disc.colour = colour_fade(disc.colour, smooth_step(largest, 0.6f * largest, pixels));
    if (disc.colour.alpha == 0 || !view_sees(view, disc.centre, disc.radius))
        return;
    add_fan(triangles, view, disc,
            colour_fade(disc.colour, disc.rim * mix(1, 0.3f, smooth_step(10, 40, pixels))),
            pixels < 6    ? 4
            : pixels < 25 ? 6
                          : 10);
}

void translucent_add_bubble(Triangles *triangles, const View *view, vec3s centre, float radius,
                            float opacity)
{
    const Colour rim = rgba(0xD8F4FF, 0.7f * opacity);
    add_fan(triangles, view,
            (Disc){.centre = centre,
                   .radius = radius,
                   .colour = colour_fade(rim, 0),
                   .sort = TRANSLUCENT_GLOWING},
            rim, 10);
}

// A part of a strip, all along it. Its sides are shares of the half width, from -1 to 1.
typedef struct Lane {
    float from, to;
    float opacity; // the share that is left at `from`
} Lane;

static void add_lane(Triangles *triangles, const View *view, const Knot *knots, int count,
                     TranslucentSort sort, Lane lane)
{
    const vec3s across = triangle_normal(knots[0].place, knots[count - 1].place, view->eye);
    for (const Knot *low = knots, *high = knots + 1; high < knots + count; low++, high++)
        add_band(
            triangles,
            (vec3s[]){
                glms_vec3_add(low->place, glms_vec3_scale(across, lane.from * low->half_width)),
                glms_vec3_add(low->place, glms_vec3_scale(across, lane.to * low->half_width)),
                glms_vec3_add(high->place, glms_vec3_scale(across, lane.to * high->half_width)),
                glms_vec3_add(high->place, glms_vec3_scale(across, lane.from * high->half_width))},
            (Colour[]){colour_fade(low->colour, lane.opacity), low->colour, high->colour,
                       colour_fade(high->colour, lane.opacity)},
            sort);
}

void translucent_add_strip(Triangles *triangles, const View *view, const Knot *knots, int count,
                           TranslucentSort sort)
{
    add_lane(triangles, view, knots, count, sort, (Lane){.from = -1, .to = 1, .opacity = 1});
}

void translucent_add_soft_strip(Triangles *triangles, const View *view, const Knot *knots,
                                int count, TranslucentSort sort)
{
    add_lane(triangles, view, knots, count, sort, (Lane){.from = -1, .to = 0, .opacity = 0});
    add_lane(triangles, view, knots, count, sort, (Lane){.from = 1, .to = 0, .opacity = 0});
}

void translucent_add_shade(Triangles *triangles, const View *view, Shade shade)
{
    const int sides = view_pixels(view, shade.centre, shade.length) < 30 ? 5 : 9;
    const Vec2 ahead = yaw_direction(shade.yaw);
    vec3s last = GLMS_VEC3_ZERO;
    for (int i = 0; i <= sides; i++) {
        const Vec2 way = yaw_direction(360 * (float)i / (float)sides);
        const Vec2 out = vec2_along(vec2_scale(ahead, -way.z * shade.length), vec2_right(ahead),
                                    way.x * shade.width);
        const vec3s next = glms_vec3_add(shade.centre, at_height(out, vec2_dot(out, shade.slope)));
        if (i > 0) {
            add_vertex(triangles, shade.centre, rgba(SHADE, shade.opacity), TRANSLUCENT_LIT);
            add_vertex(triangles, last, rgba(SHADE, 0.08f * shade.opacity), TRANSLUCENT_LIT);
            add_vertex(triangles, next, rgba(SHADE, 0.08f * shade.opacity), TRANSLUCENT_LIT);
        }
        last = next;
    }
}

void translucent_add_ripple(Triangles *triangles, vec3s centre, float radius, float opacity)
{
    enum { SEGMENTS = 18 };
    const float inner = positive_part(0.95f * radius - 0.05f);
    const Colour crest = rgba(0xF4FCFF, opacity);
    const Colour trough = colour_fade(crest, 0);
    for (int i = 0; i < SEGMENTS; i++) {
        const Vec2 from = yaw_direction(360.0f * (float)i / SEGMENTS);
        const Vec2 to = yaw_direction(360.0f * (float)(i + 1) / SEGMENTS);
        add_band(triangles,
                 (vec3s[]){at_height(vec2_along(flat(centre), from, radius), centre.y),
                           at_height(vec2_along(flat(centre), to, radius), centre.y),
                           at_height(vec2_along(flat(centre), to, inner), centre.y),
                           at_height(vec2_along(flat(centre), from, inner), centre.y)},
                 (Colour[]){crest, crest, trough, trough}, TRANSLUCENT_LIT);
    }
}
