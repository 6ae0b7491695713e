#include "render/view.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/frustum.h>

#define NEAR_PLANE 0.08f
#define FAR_PLANE 3000.0f
#define EYE_CATCH_UP 12.0f // per second
#define TREMOR_DISTANCE 9.0f
#define SHORTEST_TO_SHAKE 2.0f // metres
#define FLASH_TIME 0.8f
#define DEAD_EYE_HEIGHT 0.3f

enum { SIDE_PLANES = 4 };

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
    const float above_feet = is_alive(world, view->player) ? eye_of(world, view->player).y -
                                                                 position_of(world, view->player).y
                                                           : DEAD_EYE_HEIGHT;
    const float height = view_position(view, view->player).y + above_feet;
    const float change = height - view->last_eye_height;
    const bool jumped = vec2_distance(flat(view->eye), flat(position_of(world, view->player))) > 2;
    const Player *player = GET(world, Player, view->player);
    if (player->grounded && !player->noclip && fabsf(change) > 0.1f + 10 * seconds)
        view->eye_lag += change;
    view->eye_lag = jumped || seconds == 0 ? 0 : view->eye_lag * expf(-EYE_CATCH_UP * seconds);
    view->last_eye_height = height;
    return height - view->eye_lag;
}

// In degrees of roll: a blow taken, a blow that has landed, and the tread of something heavy.
static float shake_of(const View *view)
{
    const World *world = view->world;
    const float since_struck =
        view_seconds_since(view, GET(world, Health, view->player)->struck_at);
    const float since_landed =
        min_float(view_seconds_since(view, GET(world, Player, view->player)->loud_at), 2);
    float tremor = 0;
    for (int row = 0; row < ROW_COUNT(world, Swing); row++) {
        const Entity walker = OWNER(world, Swing, row);
        const float nearness = 1 - glms_vec3_distance2(position_of(world, walker), view->eye) /
                                       square(TREMOR_DISTANCE);
        if (nearness > 0 && kind_of(world, walker)->height >= SHORTEST_TO_SHAKE)
            tremor = max_float(tremor, 0.06f * kind_of(world, walker)->height * nearness *
                                           expf(-10 * seconds_since_tread(world, walker)));
    }
    return 2.5f * expf(-7 * since_struck) * sinf(min_float(since_struck, 2) * 28) +
           0.5f * expf(-18 * since_landed) * sinf(since_landed * 50) +
           tremor * sinf(45 * view->time);
}

static void follow_player(View *view, float seconds)
{
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const Motion *motion = GET(world, Motion, view->player);
    const float speed = vec2_length(flat(motion->velocity));
    const float stride = motion->stride - speed * view->lag * TICK_SECONDS;
    view->bob = mix(view->bob, player->grounded && !player->noclip ? min_float(speed / 4, 1.4f) : 0,
                    min_float(8 * seconds, 1));
    const float bob =
        config_video(world->config)->view_bob * view->bob * 0.025f * sinf(stride * PI);
    const float eye_height = eased_eye_height(view, seconds);
    view->eye = at_height(flat(view_position(view, view->player)), eye_height + bob);
    view->yaw = view_yaw(view, view->player);
    view->pitch = player->pitch;
}

// It swells and dies away once, with no flicker.
static float flash_of(const View *view)
{
    const Lightning lightning = lightning_of(view->world);
    if (lightning.flash_at == NEVER)
        return 0;
    const float since = view_seconds_since(view, lightning.flash_at);
    return mix(0.5f, 1, lightning.nearness) * smooth_step(0, 0.08f, since) *
           square(smooth_step(FLASH_TIME, 0, since));
}

void view_update(View *view, const ViewDesc *desc)
{
    const VideoSettings *video = config_video(desc->world->config);
    view->world = desc->world;
    view->player = desc->player;
    view->lag = desc->lag;
    view->time = ((float)(desc->world->tick % (3600 * TICK_RATE)) - desc->lag) * TICK_SECONDS;
    view->width = desc->width;
    view->height = desc->height;
    view->conditions = conditions_of(desc->world);
    view->flash = flash_of(view);
    view->detached = desc->camera != NULL;
    if (desc->camera) {
        view->eye = desc->camera->eye;
        view->yaw = desc->camera->yaw;
        view->pitch = desc->camera->pitch;
    } else {
        follow_player(view, desc->seconds);
    }
    view->camera = glms_translate_make(view->eye);
    view->camera = glms_rotate_y(view->camera, glm_rad(-view->yaw));
    view->camera = glms_rotate_x(view->camera, glm_rad(view->pitch));
    view->camera =
        glms_rotate_z(view->camera, glm_rad(view->detached ? 0 : video->view_bob * shake_of(view)));
    const mat4s projection =
        glms_perspective(glm_rad(video->field_of_view), (float)desc->width / (float)desc->height,
                         NEAR_PLANE, FAR_PLANE);
    view->world_to_clip = glms_mat4_mul(projection, glms_mat4_inv(view->camera));
    glms_frustum_planes(view->world_to_clip, view->planes);
}

mat4s view_facing(const View *view, vec3s position)
{
    mat4s matrix = view->camera;
    matrix.col[3] = glms_vec4(position, 1);
    return matrix;
}

float view_thin_line(const View *view)
{
    const float half_angle = glm_rad(config_video(view->world->config)->field_of_view / 2);
    return 1.2f * tanf(half_angle) / (float)min_int(view->height, 900);
}

bool view_sees(const View *view, vec3s centre, float radius)
{
    for (int i = 0; i < SIDE_PLANES; i++)
        if (glms_vec3_dot(glms_vec3(view->planes[i]), centre) + view->planes[i].w < -radius)
            return false;
    return true;
}

bool view_sees_box(const View *view, vec3s centre, vec3s half)
{
    for (int i = 0; i < SIDE_PLANES; i++) {
        const vec3s normal = glms_vec3(view->planes[i]);
        if (glms_vec3_dot(normal, centre) + view->planes[i].w <
            -glms_vec3_dot(glms_vec3_abs(normal), half))
            return false;
    }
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
