#include "render/sky/sky.h"

#include "render/effects/translucent.h"
#include "render/shader.h"

enum { SECTORS = 24, STAR_COUNT = 420 };

// The sky is coloured at the corners of a dome, which costs a software renderer far less than at
// every pixel.
static void add_dome(Triangles *triangles)
{
    static const float pitches[] = {-45, 0, 3, 9, 17, 27, 39, 52, 68, 90};
    const float sector = 360.0f / SECTORS;
    for (int i = 0; i < SECTORS; i++) {
        const float west = (float)i * sector;
        for (int ring = 0; ring + 1 < COUNT_OF(pitches); ring++)
            triangles_add_quad(triangles, view_direction(west, pitches[ring]),
                               view_direction(west + sector, pitches[ring]),
                               view_direction(west + sector, pitches[ring + 1]),
                               view_direction(west, pitches[ring + 1]), rgba(0, 0));
    }
}

// From 0 to 1: how far it is to the nearest of some scattered points, which makes round heaps.
static float billow(Vec2 place, uint32_t seed)
{
    float nearest = 1;
    AREA_EACH (at, area_around(place, 1)) {
        const uint32_t key = seed + 7919U * (uint32_t)at.x + 104729U * (uint32_t)at.z;
        const Vec2 point = {(float)at.x + hashed_unit(key, 0), (float)at.z + hashed_unit(key, 1)};
        nearest = min_float(nearest, vec2_distance(place, point));
    }
    return nearest;
}

// From 0 to 1. Each heap is darkest underneath, and catches the light on the side towards the eye.
static float cloud_brightness(vec3s direction, uint32_t seed)
{
    const Vec2 place = vec2_scale(flat(direction), 1.7f / (direction.y + 0.3f));
    const float thinness = billow(place, seed);
    const float slope = billow(vec2_scale(place, 0.93f), seed) - thinness;
    return 0.75f * square(thinness) + 0.6f * slope +
           0.42f * billow(vec2_scale(place, 2.7f), ~seed) +
           0.5f * billow(vec2_scale(place, 0.4f), seed + 1) - 0.2f;
}

// A finer dome. Its red and its green are two patterns of cloud, which the shader goes between.
static void add_rain_cloud(Triangles *triangles)
{
    enum { COLUMNS = 96, ROWS = 22 };
    static const int corners[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    Vertex grid[ROWS + 1][COLUMNS];
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            const float share = (float)(row - 1) / (ROWS - 1);
            const float pitch = row == 0 ? -45 : 90 * share * (0.45f + 0.55f * share);
            const vec3s direction =
                view_direction(360 * ((float)column - 0.5f * (float)row) / COLUMNS, pitch);
            grid[row][column] = (Vertex){.position = direction};
            if (row > 0)
                grid[row][column].colour =
                    colour_of((vec4s){{clamp(cloud_brightness(direction, 3), 0, 1),
                                       clamp(cloud_brightness(direction, 11), 0, 1)}});
        }
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            for (int i = 0; i < COUNT_OF(corners); i++)
                ARRAY_PUSH(*triangles,
                           grid[row + corners[i][1]][(column + corners[i][0]) % COLUMNS]);
}

// Half of them are faint, and lie in a band across the sky.
static void add_stars(Triangles *triangles)
{
    static const uint32_t colours[] = {0xFFFFFF, 0xC8DCFF, 0xFFE8C8};
    Random random = random_stream(0, 1);
    for (int i = 0; i < STAR_COUNT; i++) {
        const float yaw = random_between(&random, 0, 360);
        const float height = random_unit(&random);
        const bool is_faint = i % 2;
        const float pitch =
            is_faint ? 4 + 14 * height + 50 * fabsf(sine(yaw + 30)) : 4 + 72 * square(height);
        const float size =
            mix(0.1f, is_faint ? 0.12f : 0.26f, square(square(random_unit(&random))));
        const float wide = size / cosine(pitch);
        triangles_add_quad(triangles, view_direction(yaw - wide, pitch),
                           view_direction(yaw, pitch - size), view_direction(yaw + wide, pitch),
                           view_direction(yaw, pitch + size),
                           rgba(colours[i % COUNT_OF(colours)],
                                random_between(&random, 0.4f, is_faint ? 0.7f : 1)));
    }
}

// A ring about the middle of the sun or the moon, or about a point beside that.
static void add_ring(Triangles *triangles, Vec2 centre, float inner, float outer, Colour inside,
                     Colour outside)
{
    for (int i = 0; i < SECTORS; i++) {
        const Vec2 from = yaw_direction(360.0f * (float)i / SECTORS);
        const Vec2 to = yaw_direction(360.0f * (float)(i + 1) / SECTORS);
        const Vec2 points[] = {vec2_along(centre, to, inner), vec2_along(centre, from, inner),
                               vec2_along(centre, from, outer), vec2_along(centre, to, outer)};
        vec3s corners[COUNT_OF(points)];
        for (int j = 0; j < COUNT_OF(points); j++)
            corners[j] = VEC3(points[j].x, points[j].z, 0);
        triangles_add_graded(triangles, corners, inside, outside);
    }
}

static void add_sun(Triangles *triangles)
{
    const Vec2 middle = {0, 0};
    add_ring(triangles, middle, 0.05f, 0.15f, rgba(0xFFF0C8, 0.4f), rgba(0xFFE0A8, 0));
    add_ring(triangles, middle, 0.034f, 0.05f, rgba(0xFFFDF0, 1), rgba(0xFFF0C8, 0.4f));
    add_ring(triangles, middle, 0, 0.034f, rgba(0xFFFFFF, 1), rgba(0xFFFDF0, 1));
}

static void add_moon(Triangles *triangles)
{
    static const struct {
        Vec2 centre;
        float radius;
    } seas[] = {{{-0.014f, 0.013f}, 0.012f},
                {{0.013f, 0.004f}, 0.009f},
                {{-0.003f, -0.02f}, 0.007f},
                {{0.016f, 0.022f}, 0.005f}};
    const Vec2 middle = {0, 0};
    add_ring(triangles, middle, 0.04f, 0.14f, rgba(0xB8CCFF, 0.28f), rgba(0x90A8F0, 0));
    add_ring(triangles, middle, 0, 0.04f, rgba(0xF8FAFF, 1), rgba(0xDCE4F8, 1));
    for (int i = 0; i < COUNT_OF(seas); i++)
        add_ring(triangles, seas[i].centre, 0, seas[i].radius, rgba(0xB0BCD8, 0.8f),
                 rgba(0xB8C4E0, 0.6f));
}

bool sky_init(Sky *sky, const char *game_folder, Error *error)
{
    static void (*const makers[SKY_PARTS])(Triangles *) = {[SKY_DOME] = add_dome,
                                                           [SKY_RAIN_CLOUD] = add_rain_cloud,
                                                           [SKY_STARS] = add_stars,
                                                           [SKY_SUN] = add_sun,
                                                           [SKY_MOON] = add_moon};
    Triangles triangles = {0};
    *sky = (Sky){0};
    for (SkyPart part = 0; part < SKY_PARTS; part++) {
        triangles.count = 0;
        makers[part](&triangles);
        triangles_tag(&triangles, 0, part);
        mesh_upload(&sky->parts[part], &triangles);
    }
    ARRAY_FREE(triangles);
    return shader_load(&sky->program,
                       (ShaderDesc){game_folder, "sky.vert", "colour.frag", .faceted = false},
                       error);
}

void sky_free(Sky *sky)
{
    for (SkyPart part = 0; part < SKY_PARTS; part++)
        mesh_free(&sky->parts[part]);
    glDeleteProgram(sky->program);
}

void sky_draw(const Sky *sky, const View *view)
{
    if (view_is_under_water(view))
        return;
    glUseProgram(sky->program);
    glDepthMask(GL_FALSE);
    mesh_draw(&sky->parts[view->conditions.rain > 0 ? SKY_RAIN_CLOUD : SKY_DOME]);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (darkness(view->world->time) > 0)
        mesh_draw(&sky->parts[SKY_STARS]);
    mesh_draw(&sky->parts[daylight_is_moonlight(view) ? SKY_MOON : SKY_SUN]);
}

// They circle the viewer slowly, so they never run out and never come near.
static void add_fair_clouds(Figures *figures, const View *view, float share, Colour tint)
{
    enum { CLOUDS = 26 };
    Figure *cloud = figures_find(figures, "cloud");
    Random random = random_stream(0, 0);
    for (int i = 0; i < CLOUDS; i++) {
        const float bearing = 360 * ((float)i + random_unit(&random)) / CLOUDS + 0.1f * view->time;
        const float distance = random_between(&random, 480, 1200);
        const float height = distance * random_between(&random, 0.09f, 0.3f);
        const float bulk = random_between(&random, 34, 70);
        const vec3s position =
            at_height(vec2_along(flat(view->eye), yaw_direction(bearing), distance), height);
        const mat4s matrix = glms_scale(
            glms_rotate_y(glms_translate_make(position), glm_rad(180 * (float)i - bearing + bulk)),
            glms_vec3_scale(VEC3(sqrtf(share), share, sqrtf(share)), bulk));
        if (view_sees(view, position, bulk * cloud->model.extent))
            figures_add_rigid(figures, cloud, matrix, tint);
    }
}

void sky_add_clouds(Figures *figures, const View *view, const Daylight *daylight)
{
    const Conditions weather = view->conditions;
    const float dark = darkness(view->world->time);
    const Colour fair =
        colour_mix(colour_mix(rgba(0xFFFFFF, 0), rgba(0xFFB090, 0), min_float(12 * dark, 1)),
                   rgba(0x182034, 0), dark);
    Colour grey = colour_scale(colour_of(daylight->zenith), mix(0.9f, 1, weather.fog));
    grey.alpha = (uint8_t)(UINT8_MAX * weather.fog);
    const Colour tint = colour_mix(colour_mix(fair, grey, weather.overcast),
                                   colour_of(daylight->horizon), daylight_air(view).haze);
    const float share = smooth_step(0.5f, 0, weather.rain);
    if (share > 0 && weather.fog < 1 && !view_is_under_water(view))
        add_fair_clouds(figures, view, share, tint);
}
