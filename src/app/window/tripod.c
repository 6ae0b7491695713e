#include "app/window/tripod.h"

#include "sim/read_player.h"

#define GROUND_CLEARANCE 0.4f

Camera tripod_camera_on(Tripod tripod, const Terrain *terrain, vec3s point)
{
    const vec3s offset = glms_vec3_scale(view_direction(tripod.yaw, tripod.pitch), tripod.distance);
    vec3s eye = glms_vec3_sub(point, offset);
    eye.y = max_float(eye.y, terrain_height(terrain, flat(eye)) + GROUND_CLEARANCE);
    return (Camera){.eye = eye, .yaw = tripod.yaw, .pitch = tripod.pitch};
}

Camera tripod_camera(Tripod tripod, const World *world)
{
    return tripod_camera_on(tripod, world->terrain, middle_of(world, tripod.subject));
}

Camera tripod_title_camera(const World *world, Entity player, float seconds)
{
    const float drift = 20 * sinf(seconds / 14) - 14;
    const Tripod tripod = {.subject = player,
                           .distance = 5,
                           .yaw = GET(world, Body, player)->yaw + drift,
                           .pitch = -14};
    Camera camera = tripod_camera(tripod, world);
    camera.yaw -= 12;  // so that the player is clear of the buttons
    camera.pitch = -9; // and of the cards
    return camera;
}
