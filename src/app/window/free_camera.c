#include "app/window/free_camera.h"

#include "sim/read_player.h"

#define SPEED 9.0f
#define RUNNING_SPEED 27.0f
#define GROUND_CLEARANCE 0.3f
#define LONGEST_STEP 0.25f // seconds

void free_camera_steer(FreeCamera *free_camera, Action action, bool held)
{
    if (held)
        free_camera->steering |= 1U << action;
    else
        free_camera->steering &= ~(1U << action);
}

void free_camera_turn(FreeCamera *free_camera, float yaw, float pitch)
{
    Camera *camera = &free_camera->camera;
    free_camera->flying = true;
    camera->yaw = angle_wrap(camera->yaw + yaw);
    camera->pitch = clamp(camera->pitch + pitch, -90, 90);
}

static bool is_held(const FreeCamera *free_camera, Action action)
{
    return free_camera->steering >> action & 1U;
}

static float axis(const FreeCamera *free_camera, Action positive, Action negative)
{
    return (float)is_held(free_camera, positive) - (float)is_held(free_camera, negative);
}

void free_camera_fly(FreeCamera *free_camera, const Terrain *terrain, float seconds)
{
    Camera *camera = &free_camera->camera;
    const vec3s ahead = glms_vec3_scale(view_direction(camera->yaw, camera->pitch),
                                        axis(free_camera, ACTION_FORWARD, ACTION_BACK));
    const Vec2 aside =
        vec2_scale(yaw_direction(camera->yaw + 90), axis(free_camera, ACTION_RIGHT, ACTION_LEFT));
    const float up = axis(free_camera, ACTION_JUMP, ACTION_CROUCH);
    const float speed = is_held(free_camera, ACTION_RUN) ? RUNNING_SPEED : SPEED;
    const vec3s way = glms_vec3_add(ahead, at_height(aside, up));
    camera->eye = glms_vec3_add(camera->eye, glms_vec3_scale(way, speed * seconds));
    camera->eye.y = max_float(camera->eye.y,
                              terrain_base_height(terrain, flat(camera->eye)) + GROUND_CLEARANCE);
}

void free_camera_update(FreeCamera *free_camera, const View *view, bool may_fly, float seconds)
{
    if (!free_camera->flying)
        free_camera->camera = (Camera){.eye = view->eye, .yaw = view->yaw, .pitch = view->pitch};
    free_camera->flying = may_fly && (free_camera->flying || free_camera->steering);
    if (free_camera->flying)
        free_camera_fly(free_camera, view->world->terrain, min_float(seconds, LONGEST_STEP));
}
