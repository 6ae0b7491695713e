#include "render/sky/rain.h"

#include "render/effects/translucent.h"
#include "render/geometry.h"

#define FALL_SPEED 11.0f
#define NEAREST_DROP 0.7f // any nearer would be a bar across the picture
#define SPLASH_TIME 0.4f
#define SPLASH_RANGE 9.0f

enum { DROPS_PER_SPLASH = 7 };

// The rain is a box of drops, repeated without end. This is the copy of one coordinate that is
// nearest the eye, so drops stay where they are in the world as the eye moves through them.
static float nearest_copy(float coordinate, float eye, float side)
{
    return coordinate - side * roundf((coordinate - eye) / side);
}

static float surface_height(const Terrain *terrain, Vec2 place)
{
    return max_float(terrain_height(terrain, place), terrain->water_level);
}

// Rain comes in waves that run down the wind.
static float gust_at(const View *view, Vec2 place)
{
    return 0.7f +
           0.3f * view->conditions.gale * sinf(0.4f * place.x + 0.2f * place.z - 3 * view->time);
}

// One triangle, which thins and fades towards its tail.
static void add_streak(Triangles *triangles, const View *view, vec3s head, vec3s tail,
                       Colour colour)
{
    const float half_width = view_thin_line(view) * glms_vec3_distance(head, view->eye) + 0.001f;
    const vec3s across = glms_vec3_scale(triangle_normal(head, tail, view->eye), half_width);
    triangles_add(triangles, glms_vec3_sub(head, across), glms_vec3_add(head, across), tail,
                  colour)[2]
        .colour.alpha = colour.alpha / 4;
}

static void add_drop(Triangles *triangles, const View *view, Random *random, float side,
                     Colour colour)
{
    const float gale = view->conditions.gale;
    const vec3s upwards = VEC3(-0.08f - 0.42f * gale, 1, -0.04f - 0.21f * gale);
    const float fallen = FALL_SPEED * random_between(random, 0.85f, 1.25f) * view->time;
    const float y = nearest_copy(random_between(random, 0, side) - fallen, view->eye.y, side / 2);
    const float x =
        nearest_copy(random_between(random, 0, side) + upwards.x * y, view->eye.x, side);
    const float z =
        nearest_copy(random_between(random, 0, side) + upwards.z * y, view->eye.z, side);
    const vec3s head = VEC3(x, y, z);
    const float length = 0.3f + 0.3f * gale + side / 40;
    const vec3s tail = glms_vec3_add(head, glms_vec3_scale(upwards, length));
    if (view_sees(view, head, length) &&
        vec2_distance(flat(head), flat(view->eye)) > NEAREST_DROP &&
        !is_covered(view->world, head) && !is_covered(view->world, tail) &&
        y > surface_height(view->world->terrain, flat(head)))
        add_streak(triangles, view, head, tail, colour_fade(colour, gust_at(view, flat(head))));
}

static void add_ring(Triangles *triangles, vec3s centre, float radius, Colour colour)
{
    enum { SEGMENTS = 8 };
    const float inner = positive_part(radius - 0.025f);
    for (int i = 0; i < SEGMENTS; i++) {
        const Vec2 from = yaw_direction(360.0f * (float)i / SEGMENTS);
        const Vec2 to = yaw_direction(360.0f * (float)(i + 1) / SEGMENTS);
        triangles_add_quad(triangles, at_height(vec2_along(flat(centre), from, inner), centre.y),
                           at_height(vec2_along(flat(centre), from, radius), centre.y),
                           at_height(vec2_along(flat(centre), to, radius), centre.y),
                           at_height(vec2_along(flat(centre), to, inner), centre.y), colour);
    }
}

static void add_spatter(Triangles *triangles, const View *view, vec3s centre, float size,
                        Colour colour)
{
    const Vec2 right = vec2_right(yaw_direction(view->yaw));
    for (int side = -1; side <= 1; side += 2) {
        const vec3s way = at_height(vec2_scale(right, 0.7f * size * (float)side), size);
        triangles_add_ribbon(triangles, glms_vec3_add(centre, glms_vec3_scale(way, 0.5f)),
                             glms_vec3_add(centre, way), view->eye, view_thin_line(view), colour);
    }
}

// Each starts again somewhere else as soon as it is over.
static void add_splash(Triangles *triangles, const View *view, int index, Colour colour)
{
    const Terrain *terrain = view->world->terrain;
    const float cycles = view->time / SPLASH_TIME + 0.618f * (float)index;
    const float age = fraction(cycles);
    const float side = 2 * SPLASH_RANGE;
    Random random = random_stream((uint64_t)index, (uint64_t)(int64_t)floorf(cycles));
    const float x = nearest_copy(random_between(&random, 0, side), view->eye.x, side);
    const Vec2 place = {x, nearest_copy(random_between(&random, 0, side), view->eye.z, side)};
    const vec3s centre = at_height(place, surface_height(terrain, place));
    if (!view_sees(view, centre, 0) || is_covered(view->world, centre))
        return;
    colour.alpha = (uint8_t)(120 * (1 - age));
    if (centre.y == terrain->water_level)
        add_ring(triangles, centre, 0.04f + 0.22f * age, colour);
    else
        add_spatter(triangles, view, centre, 0.04f + 0.12f * age, colour);
}

void rain_add(Triangles *triangles, const View *view, int drops, Colour light)
{
    // A small box makes it thick close by, and a large one gives it depth.
    static const float sides[] = {9, 26};
    const int count = view_is_under_water(view) ? 0 : (int)((float)drops * view->conditions.rain);
    Colour colour =
        colour_mix(light, rgba(0xE8F0FF, 0), 0.42f - 0.24f * darkness(view->world->time));
    colour.alpha = 125;
    Random random = random_stream(0, 2);
    for (int i = 0; i < count; i++)
        add_drop(triangles, view, &random, sides[i % COUNT_OF(sides)], colour);
    for (int i = 0; i < count / DROPS_PER_SPLASH; i++)
        add_splash(triangles, view, i, colour);
}

typedef struct Fork {
    vec3s top;
    Vec2 right;
    int joints;
    float stride, half_width;
    float lean;   // to the right, in strides for each
    float fading; // the share of its light that is gone by its tip
} Fork;

// A white thread in a violet glow. It leaves its joints in `knots`.
static void add_fork(Triangles *triangles, const View *view, Random *random, Fork fork, Knot *knots)
{
    for (int i = 0; i < fork.joints; i++) {
        const float left = 1 - fork.fading * (float)i / (float)(fork.joints - 1);
        knots[i] =
            (Knot){fork.top, 9 * fork.half_width,
                   rgba(0xA0A0FF, 0.45f * view->flash * left * smooth_step(-0.5f, 3, (float)i))};
        const float aside = (fork.lean + random_between(random, -0.9f, 0.9f)) * fork.stride;
        fork.top = at_height(vec2_along(flat(fork.top), fork.right, aside),
                             fork.top.y - fork.stride * random_between(random, 0.5f, 1.5f));
    }
    translucent_add_soft_strip(triangles, view, knots, fork.joints, TRANSLUCENT_MARK);
    for (int i = 0; i < fork.joints; i++)
        knots[i] = (Knot){knots[i].place, fork.half_width,
                          rgba(0xFFFFFF, 6 * (float)knots[i].colour.alpha / UINT8_MAX)};
    translucent_add_strip(triangles, view, knots, fork.joints, TRANSLUCENT_MARK);
}

void rain_add_bolt(Triangles *triangles, const View *view)
{
    enum { JOINTS = 32, BRANCH_JOINTS = 10, BRANCHES = 5 };
    if (view->flash <= 0 || view_is_under_water(view))
        return;
    const Lightning lightning = lightning_of(view->world);
    const float distance = mix(420, 200, lightning.nearness);
    const float height = 0.65f * distance;
    const Vec2 ahead = yaw_direction(lightning.bearing);
    Random random = random_stream((uint64_t)lightning.flash_at, 0);
    Fork fork = {.top = at_height(vec2_along(flat(view->eye), ahead, distance),
                                  view->world->terrain->water_level + height),
                 .right = vec2_right(ahead),
                 .joints = JOINTS,
                 .stride = 1.1f * height / JOINTS,
                 .half_width = 0.003f * distance};
    Knot trunk[JOINTS];
    Knot branch[BRANCH_JOINTS];
    add_fork(triangles, view, &random, fork, trunk);
    fork.joints = BRANCH_JOINTS;
    fork.half_width /= 2;
    fork.fading = 1;
    for (int i = 0; i < BRANCHES; i++) {
        fork.top = trunk[3 + 4 * i].place;
        fork.lean = i % 2 ? 0.8f : -0.8f;
        add_fork(triangles, view, &random, fork, branch);
    }
}
