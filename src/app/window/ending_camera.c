#include "app/window/ending_camera.h"

#include "app/window/orbit.h"
#include "sim/read_player.h"
#include "ui/screens/ending.h"

#define SUNRISE_BEARING 90.0f
#define ABOVE_TREES 11.0f

// The way to look to see the colossus's face.
static float face_on(const World *world)
{
    return GET(world, Body, world->progress.beacon)->yaw + 180;
}

// Climbs the colossus from its knees to the flame, and comes round to have the dawn behind it.
static Camera beacon_shot(const World *world, float share)
{
    const float eased = smooth_step(-0.3f, 1.2f, share);
    const Orbit orbit = {.distance = mix(7, 15, eased), .yaw = face_on(world) - mix(5, 45, eased)};
    Camera camera =
        orbit_camera_on(orbit, world->terrain,
                        raised(position_of(world, world->progress.beacon), mix(5, 12, eased)));
    camera.pitch = mix(20, 4, eased);
    return camera;
}

// Draws back over the slope where the horde stood.
static Camera field_shot(const World *world, float share)
{
    Camera camera = orbit_camera((Orbit){.subject = world->progress.beacon,
                                         .distance = mix(32, 52, share),
                                         .yaw = SUNRISE_BEARING + mix(48, 24, share),
                                         .pitch = mix(-30, -22, share)},
                                 world);
    camera.pitch += 14;
    return camera;
}

// The last dry ground that way from a point.
static Vec2 shore_from(const Terrain *terrain, Vec2 start, Vec2 way)
{
    Vec2 shore = start;
    for (int distance = 0; distance < terrain->width; distance += 2) {
        const Vec2 point = vec2_along(start, way, (float)distance);
        if (point.x < 0 || point.x >= (float)terrain->width)
            break;
        if (terrain_biome(terrain, cell_at(point)) != BIOME_SEA)
            shore = point;
    }
    return shore;
}

// Glides out over the eastern shore, towards the sun and the ships.
static Camera sea_shot(const World *world, float share)
{
    const Terrain *terrain = world->terrain;
    const Vec2 east = {1, 0};
    const Vec2 shore = shore_from(terrain, flat(position_of(world, world->progress.beacon)), east);
    const Vec2 start = vec2_along(shore, east, -14);
    const float ground = max_float(terrain_height(terrain, start), terrain->water_level);
    return (Camera){.eye = at_height(vec2_along(start, east, 22 * share), ground + ABOVE_TREES),
                    .yaw = SUNRISE_BEARING + mix(-14, 10, share),
                    .pitch = -5};
}

static Camera closing_shot(const World *world, float seconds)
{
    Camera camera = orbit_camera((Orbit){.subject = world->progress.beacon,
                                         .distance = mix(22, 32, smooth_step(-2, 12, seconds)),
                                         .yaw = face_on(world) - 40 + 3 * seconds,
                                         .pitch = -20},
                                 world);
    camera.yaw += 20; // so that the beacon is clear of the figures
    camera.pitch = -3;
    return camera;
}

Camera ending_camera(const World *world, float seconds)
{
    static Camera (*const shots[ENDING_SHOTS])(const World *, float) = {beacon_shot, field_shot,
                                                                        sea_shot};
    const float place = seconds / ENDING_SHOT_TIME;
    return seconds < ENDING_FIGURES_AT ? shots[(int)place](world, place - floorf(place))
                                       : closing_shot(world, seconds - ENDING_FIGURES_AT);
}
