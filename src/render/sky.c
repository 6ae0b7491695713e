#include "render/sky.h"

#include "render/shader.h"

// The sky is coloured at the corners of a dome, which costs a software renderer far less than at
// every pixel. The stars and the sun are in the same mesh, marked by their alpha.
static void make_dome(Triangles *triangles)
{
    static const float pitches[] = {-8, -1, 2, 5, 9, 14, 20, 27, 35, 43, 51, 60, 74, 90};
    enum { SECTORS = 32, STARS = 260 };
    const float sector = 360.0f / SECTORS;
    for (int i = 0; i < SECTORS; i++) {
        const float west = (float)i * sector;
        for (int ring = 0; ring + 1 < COUNT_OF(pitches); ring++)
            triangles_add_quad(triangles, view_direction(west, pitches[ring]),
                               view_direction(west + sector, pitches[ring]),
                               view_direction(west + sector, pitches[ring + 1]),
                               view_direction(west, pitches[ring + 1]), rgba(0, 0));
    }
    Random random = random_stream(0, 1);
    for (int i = 0; i < STARS; i++) {
        const float yaw = random_between(&random, 0, 360);
        const float pitch = 4 + 72 * square(random_unit(&random));
        const float size = random_between(&random, 0.1f, 0.2f);
        const float wide = size / cosine(pitch);
        triangles_add(triangles, view_direction(yaw - wide, pitch),
                      view_direction(yaw + wide, pitch), view_direction(yaw, pitch + 2 * size),
                      colour_scale(rgba(0xE0E8FF, 0.5f), 5 * size));
    }
    const float radius = 0.04f;
    for (int i = 0; i < SECTORS; i++) {
        const Vec2 from = vec2_scale(yaw_direction((float)i * sector), radius);
        const Vec2 to = vec2_scale(yaw_direction((float)(i + 1) * sector), radius);
        triangles_add(triangles, VEC3(0, 0, 0), VEC3(from.x, from.z, 0), VEC3(to.x, to.z, 0),
                      rgba(0xFFFCE8, 1));
    }
}

bool sky_init(Sky *sky, const char *game_folder, Error *error)
{
    Triangles triangles = {0};
    *sky = (Sky){0};
    make_dome(&triangles);
    mesh_upload(&sky->dome, &triangles);
    ARRAY_FREE(triangles);
    return shader_load(&sky->program,
                       (ShaderDesc){game_folder, "sky.vert", "colour.frag", NULL, false}, error);
}

void sky_free(Sky *sky)
{
    mesh_free(&sky->dome);
    glDeleteProgram(sky->program);
}

void sky_draw(const Sky *sky)
{
    glUseProgram(sky->program);
    glDepthMask(GL_FALSE);
    mesh_draw(&sky->dome);
    glDepthMask(GL_TRUE);
}

typedef struct CloudLayer {
    int count;
    float lowest, highest; // as shares of their distance
    float size;
    Colour tint;
} CloudLayer;

// They circle the viewer slowly, so they never run out and never come near.
static void add_layer(Figures *figures, const View *view, CloudLayer layer, float degrees_turned)
{
    Figure *cloud = figures_find(figures, "cloud");
    Random random = random_stream(0, 0);
    for (int i = 0; i < layer.count; i++) {
        const float bearing =
            360 * ((float)i + random_unit(&random)) / (float)layer.count + degrees_turned;
        const float distance = random_between(&random, 480, 1200);
        const float height = distance * random_between(&random, layer.lowest, layer.highest);
        const float bulk = random_between(&random, 34, 70);
        const float size = bulk * layer.size;
        const vec3s position =
            at_height(vec2_along(flat(view->eye), yaw_direction(bearing), distance), height);
        const mat4s matrix = glms_scale_uni(
            glms_rotate_y(glms_translate_make(position), glm_rad(180 * (float)i - bearing + bulk)),
            size);
        if (view_sees(view, position, size * cloud->model.extent))
            figures_add_rigid(figures, cloud, matrix, layer.tint);
    }
}

void sky_add_clouds(Figures *figures, const View *view, const Daylight *daylight)
{
    const Conditions weather = view->conditions;
    const float dark = darkness(view->world->time);
    const Colour fair =
        colour_mix(colour_mix(rgba(0xFFFFFF, 0), rgba(0xFFB090, 0), min_float(12 * dark, 1)),
                   rgba(0x303858, 0), dark);
    Colour grey = colour_scale(colour_of(daylight->zenith), mix(0.9f, 1, weather.fog));
    grey.alpha = (uint8_t)(UINT8_MAX * weather.fog);
    const Colour tint = colour_mix(colour_mix(fair, grey, weather.overcast),
                                   colour_of(daylight->horizon), daylight_air(view).haze);
    if (weather.fog < 1)
        add_layer(figures, view, (CloudLayer){26, 0.09f, 0.3f, 1 + weather.rain, tint},
                  0.1f * view->time);
    if (weather.rain > 0)
        add_layer(figures, view,
                  (CloudLayer){30, 0.25f, 0.95f, 4.5f * sqrtf(weather.rain),
                               colour_scale(tint, 1 - 0.2f * weather.overcast)},
                  0.6f * view->time);
}
