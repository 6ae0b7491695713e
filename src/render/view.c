#include "render/view.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/frustum.h>

#include "render/geometry.h"

#define NEAR_PLANE 0.08f
#define FAR_PLANE 3000.0f
#define EYE_CATCH_UP 12.0f // per second
#define TREMOR_DISTANCE 9.0f
#define SHORTEST_TO_SHAKE 2.0f // metres
#define FLASH_TIME 0.8f
#define DEAD_EYE_HEIGHT 0.3f
#define DODGE_DIP 0.4f
#define DODGE_ROLL 6.0f
#define BOW_ZOOM 0.16f // of the field of view
#define LONG_AGO 100.0f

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

float view_stride(const View *view, const Motion *motion)
{
    return motion->stride - vec2_length(flat(motion->velocity)) * view->lag * TICK_SECONDS;
}

float view_seconds_since(const View *view, Tick tick)
{
    return max_float(((float)(view->world->tick - tick) - view->lag) * TICK_SECONDS, 0);
}

float view_seconds_into_threat(const View *view, Tick tick)
{
    const float since = view_seconds_since(view, tick);
    return since + min_float(since, seconds_in(view->lead));
}

float view_seconds_since_blow(const View *view, const Event *blow, unsigned marks)
{
    return blow->type == EVENT_HIT && (blow->hit.marks & marks) == marks
               ? min_float(view_seconds_since(view, blow->tick), LONG_AGO)
               : LONG_AGO;
}

float view_dodging(const View *view)
{
    const float lasts = 1.3f * kind_of(view->world, view->player)->survival.dodge_time;
    const float since = view_seconds_since(view, GET(view->world, Player, view->player)->dodged_at);
    return since < lasts
               ? smooth_step(0, 0.3f * lasts, since) * smooth_step(lasts, 0.4f * lasts, since)
               : 0;
}

// Only what covers much ground shakes it, or a siege would never keep still.
static float quake_of(const View *view, const Event *move)
{
    const Zone zone = {.kind = config_kind(view->world->config, move->kind)};
    const float extent = min_float(zone_extent(&zone), 8);
    return 0.7f * smooth_step(2, 5, extent) *
           smooth_step(extent + TREMOR_DISTANCE, extent,
                       glms_vec3_distance(move->position, view->eye));
}

static void follow_events(View *view)
{
    Exchange *exchange = &view->exchange;
    for (const Event *event; (event = events_next(&view->world->events, &exchange->cursor));) {
        if (event->type == EVENT_HIT && event->hit.target == view->player.id) {
            exchange->taken = *event;
        } else if (event->type == EVENT_HIT && event->id == view->player.id) {
            if (event->tick == exchange->dealt.tick && exchange->dealt.type == EVENT_HIT &&
                event->hit.damage < exchange->dealt.hit.damage)
                continue;
            exchange->dealt = *event;
            exchange->killed = false;
        } else if (event->type == EVENT_DEATH && event->tick == exchange->dealt.tick) {
            exchange->killed |= event->id == exchange->dealt.hit.target;
        } else if (event->type == EVENT_MOVE) {
            view->quake = max_float(view->quake, quake_of(view, event));
        }
    }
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
    const Event *taken = &view->exchange.taken;
    const unsigned marks = taken->type == EVENT_HIT ? taken->hit.marks : 0;
    const float force = marks & BLOW_PARRIED ? 0.4f : marks & BLOW_BLOCKED ? 1.1f : 2.5f;
    const float sideways =
        vec2_dot(GET(world, Player, view->player)->dodge, yaw_direction(view->yaw + 90));
    return -DODGE_ROLL * sideways * view_dodging(view) +
           force * expf(-7 * since_struck) * sinf(min_float(since_struck, 2) * 28) +
           0.5f * expf(-18 * since_landed) * sinf(since_landed * 50) +
           (tremor + view->quake) * sinf(45 * view->time);
}

// A jolt that peaks at 1 almost at once.
static float jolt(float since)
{
    const float peak = 0.05f;
    return since < 1 ? since / peak * expf(1 - since / peak) : 0;
}

// In degrees of pitch: the view leans back with a heavy blow and follows it down, and gives a
// little to one that is blocked.
static float nod_of(const View *view)
{
    const Machine *action = &GET(view->world, Player, view->player)->action;
    const Exchange *exchange = &view->exchange;
    float lean = 0;
    if (action->state == STATE_HEAVY) {
        const float windup = max_float(player_windup(view->world, view->player), TICK_SECONDS);
        const float share = view_seconds_since(view, action->entered) / windup;
        lean = 1.6f * smooth_step(0, 0.75f, share) * smooth_step(1, 0.8f, share);
    }
    return lean - 2.2f * jolt(view_seconds_since_blow(view, &exchange->dealt, BLOW_HEAVY)) -
           0.8f * jolt(view_seconds_since_blow(view, &exchange->dealt, BLOW_WEAK_POINT)) +
           1.2f * jolt(view_seconds_since_blow(view, &exchange->taken, BLOW_BLOCKED));
}

// A taste for more bob must not put the eye under the ground.
static float motion_share(const View *view)
{
    return min_float(config_video(view->world->config)->view_bob, 1);
}

static void follow_player(View *view, float seconds)
{
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const Motion *motion = GET(world, Motion, view->player);
    const float speed = vec2_length(flat(motion->velocity));
    const float stride = view_stride(view, motion);
    view->bob = mix(view->bob, player->grounded && !player->noclip ? min_float(speed / 4, 1.4f) : 0,
                    min_float(8 * seconds, 1));
    const float bob =
        config_video(world->config)->view_bob * view->bob * 0.025f * sinf(stride * PI) -
        motion_share(view) * DODGE_DIP * view_dodging(view);
    view->zoom = mix(view->zoom, player->draw, seconds > 0 ? min_float(14 * seconds, 1) : 1);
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

// Any nearer, the water's surface would be cut open by the near plane.
static float clear_of_surface(float height, float level)
{
    const float gap = 2.5f * NEAR_PLANE;
    return height < level ? min_float(height, level - gap) : max_float(height, level + gap);
}

// How far to either side the view reaches, across the ground. It is wider at the picture's top or
// foot when it is tilted.
static float half_view_angle(const View *view)
{
    const float ahead = view->focal_length * cosine(view->pitch) -
                        (float)view->height / 2 * fabsf(sine(view->pitch));
    return 8 + arctangent((float)view->width / 2, ahead);
}

void view_update(View *view, const ViewDesc *desc)
{
    const VideoSettings *video = config_video(desc->world->config);
    view->world = desc->world;
    view->player = desc->player;
    view->lag = desc->lag;
    view->lead = desc->lead;
    view->player_colours = desc->player_colours;
    view->seconds = desc->seconds;
    view->time = ((float)(desc->world->tick % (3600 * TICK_RATE)) - desc->lag) * TICK_SECONDS;
    view->width = desc->width;
    view->height = desc->height;
    view->conditions = conditions_of(desc->world);
    view->flash = flash_of(view);
    view->detached = desc->camera != NULL;
    view->hides_player = desc->camera && desc->camera->hides_player;
    view->quake *= expf(-6 * desc->seconds);
    follow_events(view);
    if (desc->camera) {
        view->eye = desc->camera->eye;
        view->yaw = desc->camera->yaw;
        view->pitch = desc->camera->pitch;
    } else {
        follow_player(view, desc->seconds);
    }
    view->eye.y = clear_of_surface(view->eye.y, desc->world->terrain->water_level);
    view->camera = matrix_at(view->eye, view->yaw);
    view->camera = glms_rotate_x(
        view->camera, glm_rad(view->pitch + (view->detached ? 0 : video->view_bob * nod_of(view))));
    view->camera =
        glms_rotate_z(view->camera, glm_rad(view->detached ? 0 : video->view_bob * shake_of(view)));
    view->field_of_view = video->field_of_view *
                          (1 - (view->detached ? 0 : BOW_ZOOM * motion_share(view) * view->zoom));
    if (desc->camera && desc->camera->field_of_view > 0)
        view->field_of_view = desc->camera->field_of_view;
    view->focal_length = (float)desc->height / 2 / tanf(glm_rad(view->field_of_view / 2));
    const mat4s projection =
        glms_perspective(glm_rad(view->field_of_view), (float)desc->width / (float)desc->height,
                         NEAR_PLANE, FAR_PLANE);
    view->world_to_clip = glms_mat4_mul(projection, glms_mat4_inv(view->camera));
    glms_frustum_planes(view->world_to_clip, view->planes);
    skyline_trace(&view->skyline, desc->world->terrain, view->eye, view->yaw,
                  half_view_angle(view));
}

mat4s view_facing(const View *view, vec3s position)
{
    mat4s matrix = view->camera;
    matrix.col[3] = glms_vec4(position, 1);
    return matrix;
}

float view_thin_line(const View *view)
{
    const float half_angle = glm_rad(view->field_of_view / 2);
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
