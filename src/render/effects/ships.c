#include "render/effects/ships.h"

enum { SHIPS = 11 };

#define SCALE 0.85f
#define OFFING 30.0f // from the coast to where they drop anchor
#define VOYAGE 45.0f // any further out, the sea is lost in the haze
#define VOYAGE_TIME 60.0f

// How far out the last of the land is, that way from the middle.
static float coast_distance(const Terrain *terrain, Vec2 middle, Vec2 way)
{
    const int step = 8;
    int distance = terrain->width / 2;
    while (distance > 0 &&
           terrain_biome(terrain, cell_at(vec2_along(middle, way, (float)distance))) == BIOME_SEA)
        distance -= step;
    return (float)distance;
}

// They come from all sides, so that some are in view from anywhere.
void ships_add(Figures *figures, const View *view)
{
    const World *world = view->world;
    if (world->progress.stage != STAGE_WON || !world->wild)
        return;
    Figure *ship = figures_find(figures, "ship");
    const Vec2 middle = {(float)world->terrain->width / 2, (float)world->terrain->depth / 2};
    const float to_go =
        square(positive_part(1 - view_seconds_since(view, world->progress.won_at) / VOYAGE_TIME));
    const Colour tint = colour_mix(rgba(0xFFFFFF, 0), rgba(0x404868, 0), darkness(world->time));
    Random random = random_stream(world->seed, 0);
    for (int i = 0; i < SHIPS; i++) {
        const float bearing = 360 * ((float)i + 0.6f * random_unit(&random)) / SHIPS;
        const Vec2 way = yaw_direction(bearing);
        const float distance =
            coast_distance(world->terrain, middle, way) + OFFING + VOYAGE * to_go;
        const vec3s position =
            at_height(vec2_along(middle, way, distance), world->terrain->water_level);
        const float heading = bearing + (i % 2 ? 130.0f : 230.0f); // on one tack or the other
        const mat4s matrix =
            glms_rotate_z(glms_rotate_y(glms_translate_make(position), glm_rad(180 - heading)),
                          0.04f * sinf(view->time + (float)i));
        if (view_sees(view, position, SCALE * ship->model.extent))
            figures_add_rigid(figures, ship, glms_scale_uni(matrix, SCALE), tint);
    }
}
