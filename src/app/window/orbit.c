#include "app/window/orbit.h"

#include "sim/read_player.h"

#define GROUND_CLEARANCE 0.4f
#define TITLE_DISTANCE 5.0f
#define CLEAR_DISTANCE 7.0f

Camera orbit_camera_on(Orbit orbit, const Terrain *terrain, vec3s point)
{
    const vec3s offset = glms_vec3_scale(view_direction(orbit.yaw, orbit.pitch), orbit.distance);
    vec3s eye = glms_vec3_sub(point, offset);
    eye.y = max_float(eye.y, terrain_height(terrain, flat(eye)) + GROUND_CLEARANCE);
    return (Camera){.eye = eye, .yaw = orbit.yaw, .pitch = orbit.pitch};
}

Camera orbit_camera(Orbit orbit, const World *world)
{
    return orbit_camera_on(orbit, world->terrain, middle_of(world, orbit.subject));
}

// How much rocks and trunks, near the camera or before the subject, spoil the view that way.
static float clutter(const Terrain *terrain, vec3s subject, float yaw)
{
    const Vec2 ahead = yaw_direction(yaw);
    const Vec2 eye = vec2_along(flat(subject), ahead, -TITLE_DISTANCE);
    float sum = positive_part(terrain_height(terrain, eye) - subject.y);
    AREA_EACH (cell, area_around(eye, CLEAR_DISTANCE)) {
        if (!terrain_contains(terrain, cell))
            continue;
        SOLIDS_EACH (link, terrain, cell) {
            const Vec2 offset = vec2_sub(link->solid.centre, eye);
            const float gap = vec2_length(offset) - link->solid.radius;
            const float side = smooth_step(-0.3f, 0.7f, vec2_dot(vec2_unit(offset), ahead));
            if (link->solid.top > subject.y)
                sum += smooth_step(mix(2, CLEAR_DISTANCE, side), 0, gap);
        }
    }
    return sum;
}

float orbit_title_yaw(const World *world, Entity player)
{
    enum { STEP = 20, STEPS = 360 / STEP };
    const float usual = GET(world, Body, player)->yaw - 14;
    float clutters[STEPS];
    for (int i = 0; i < STEPS; i++)
        clutters[i] = clutter(world->terrain, middle_of(world, player), usual + STEP * (float)i);
    float best = usual;
    float least = INFINITY;
    for (int i = 0; i < STEPS; i++) {
        const float cost = clutters[(i + STEPS - 1) % STEPS] + clutters[i] +
                           clutters[(i + 1) % STEPS] + 0.06f * (float)min_int(i, STEPS - i);
        if (cost < least) {
            least = cost;
            best = usual + STEP * (float)i;
        }
    }
    return best;
}

Camera orbit_title_camera(const World *world, Entity player, float yaw, float seconds)
{
    const Orbit orbit = {.subject = player,
                         .distance = TITLE_DISTANCE,
                         .yaw = yaw + 20 * sinf(seconds / 14),
                         .pitch = -14};
    Camera camera = orbit_camera(orbit, world);
    camera.yaw -= 12;  // so that the player is clear of the buttons
    camera.pitch = -9; // and of the cards
    return camera;
}
