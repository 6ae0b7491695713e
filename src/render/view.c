#include "render/view.h"

#include "sim/anatomy.h"

#define NEAR_PLANE 0.08f
#define FAR_PLANE 3000.0f
#define EYE_CATCH_UP 12.0f // per second
#define DEAD_EYE_HEIGHT 0.3f

vec3s view_position(const View *view, Entity entity)
{
    const Motion *motion = FIND(view->world, Motion, entity);
    const vec3s position = position_of(view->world, entity);
    return motion ? glms_vec3_sub(position,
                                  glms_vec3_scale(motion->velocity, view->lag * TICK_SECONDS))
                  : position;
}

float view_yaw(const View *view, Entity entity)
{
    const Motion *motion = FIND(view->world, Motion, entity);
    return GET(view->world, Body, entity)->yaw - (motion ? motion->spin * view->lag : 0);
}

float view_seconds_since(const View *view, Tick tick)
{
    return max_float(((float)(view->world->tick - tick) - view->lag) * TICK_SECONDS, 0);
}

// Crouching, dying and climbing onto a ledge move the eye at once in the simulation. Here whatever
// is faster than a walk could be is eased, while jumps and teleports are left as they are.
static float eased_eye_height(View *view, float seconds)
{
    const World *world = view->world;
    const float above_feet =
        is_alive(world, world->player)
            ? eye_of(world, world->player).y - position_of(world, world->player).y
            : DEAD_EYE_HEIGHT;
    const float height = view_position(view, world->player).y + above_feet;
    const float change = height - view->last_eye_height;
    const bool jumped = vec2_distance(flat(view->eye), flat(position_of(world, world->player))) > 2;
    const Player *player = GET(world, Player, world->player);
    if (player->grounded && !player->noclip && fabsf(change) > 0.1f + 10 * seconds)
        view->eye_lag += change;
    view->eye_lag = jumped || seconds == 0 ? 0 : view->eye_lag * expf(-EYE_CATCH_UP * seconds);
    view->last_eye_height = height;
    return height - view->eye_lag;
}

void view_update(View *view, const World *world, float lag, float seconds, int width, int height)
{
    const VideoSettings *video = config_video(world->config);
    const Entity player = world->player;
    const Motion *motion = GET(world, Motion, player);
    const bool walking =
        GET(world, Player, player)->grounded && !GET(world, Player, player)->noclip;
    view->world = world;
    view->lag = lag;
    view->time = ((float)(world->tick % (3600 * TICK_RATE)) - lag) * TICK_SECONDS;
    view->width = width;
    view->height = height;

    const float speed = vec2_length(flat(motion->velocity));
    view->bob = mix(view->bob, walking ? min_float(speed / 4, 1.4f) : 0, min_float(8 * seconds, 1));
    const float stride = motion->stride - speed * lag * TICK_SECONDS;
    const float bob = video->view_bob * view->bob * 0.025f * sinf(stride * PI);
    const float since_struck = view_seconds_since(view, GET(world, Health, player)->struck_at);
    const float shake =
        video->view_bob * 2.5f * expf(-7 * since_struck) * sinf(min_float(since_struck, 2) * 28);

    const float eye_height = eased_eye_height(view, seconds);
    view->eye = at_height(flat(view_position(view, player)), eye_height + bob);
    view->yaw = view_yaw(view, player);
    view->pitch = GET(world, Player, player)->pitch;
    view->camera = glms_translate_make(view->eye);
    view->camera = glms_rotate_y(view->camera, glm_rad(-view->yaw));
    view->camera = glms_rotate_x(view->camera, glm_rad(view->pitch));
    view->camera = glms_rotate_z(view->camera, glm_rad(shake));
    const mat4s projection = glms_perspective(glm_rad(video->field_of_view),
                                              (float)width / (float)height, NEAR_PLANE, FAR_PLANE);
    view->world_to_clip = glms_mat4_mul(projection, glms_mat4_inv(view->camera));
    glms_frustum_planes(view->world_to_clip, view->planes);
}

bool view_sees(const View *view, vec3s centre, float radius)
{
    enum { SIDE_PLANES = 4 };
    for (int i = 0; i < SIDE_PLANES; i++)
        if (glms_vec3_dot(glms_vec3(view->planes[i]), centre) + view->planes[i].w < -radius)
            return false;
    return true;
}

bool view_project(const View *view, vec3s point, vec2s *pixel)
{
    const vec4s clip = glms_mat4_mulv(view->world_to_clip, glms_vec4(point, 1));
    if (clip.w < NEAR_PLANE)
        return false;
    *pixel = (vec2s){{(1 + clip.x / clip.w) * (float)view->width / 2,
                      (1 - clip.y / clip.w) * (float)view->height / 2}};
    return true;
}
