#include "render/hand.h"

#include <cglm/struct/euler.h>

#include "render/model/pose.h"
#include "sim/read_player.h"

// Where the fist is in the eye's space, and how the tool is turned, in degrees.
typedef struct Grip {
    float x, y, z;
    float pitch, yaw, roll;
} Grip;

#define IMPACT_PAUSE 0.11f
#define USING_TIME 0.25f

static const Grip at_rest = {0.50f, -0.45f, -0.80f, -16, 12, 2};

// Each swing of the combo: drawn back, and at the blow. The second is a backhand, the third
// overhead.
static const struct {
    Grip raised, struck;
} swings[] = {
    {{0.56f, -0.26f, -0.68f, 30, 6, -12}, {0.22f, -0.28f, -0.88f, -50, 20, 14}},
    {{0.10f, -0.30f, -0.66f, 22, 10, 52}, {0.24f, -0.24f, -0.90f, -46, -4, 44}},
    {{0.34f, -0.04f, -0.62f, 54, 4, 0}, {0.12f, -0.28f, -0.92f, -58, 12, 6}},
};

static Grip grip_mix(Grip a, Grip b, float share)
{
    return (Grip){mix(a.x, b.x, share),     mix(a.y, b.y, share),
                  mix(a.z, b.z, share),     mix(a.pitch, b.pitch, share),
                  mix(a.yaw, b.yaw, share), mix(a.roll, b.roll, share)};
}

// One quick tap for each piece that goes up.
static Grip mallet_grip(const View *view, const Player *player)
{
    const float since = view_seconds_since(view, player->used_at);
    return grip_mix(at_rest, swings[0].struck,
                    smooth_step(0, USING_TIME / 4, since) -
                        smooth_step(USING_TIME / 3, USING_TIME, since));
}

static bool holds_mallet(const View *view)
{
    return GET(view->world, Builder, view->player)->choice != NO_SECTION;
}

static Grip current_grip(const View *view, const Player *player, const Kind *tool)
{
    if (player->action.state == STATE_NONE)
        return at_rest;
    const int swing = (int)player->action.state - STATE_ATTACK_1;
    const float time = view_seconds_since(view, player->action.entered);
    const float top = 0.62f * tool->weapon.windup_time;
    const float blow = tool->weapon.windup_time + TICK_SECONDS;
    if (time < top)
        return grip_mix(at_rest, swings[swing].raised, smooth_step(0, top, time));
    if (time < blow)
        return grip_mix(swings[swing].raised, swings[swing].struck,
                        square((time - top) / (blow - top)));
    // A swing that lands sticks for a moment. One that misses follows through.
    const bool landed = player->loud_at >= player->action.entered;
    const Grip end = grip_mix(swings[swing].raised, swings[swing].struck,
                              landed ? 1 : 1 + 0.25f * smooth_step(blow, blow + 0.06f, time));
    return grip_mix(end, at_rest,
                    smooth_step(blow + (landed ? IMPACT_PAUSE : tool->weapon.live_time / 2),
                                swing_length(tool) + 2 * TICK_SECONDS, time));
}

// A rod is lowered as it casts, and nods while a fish pulls.
static void work_rod(const View *view, Grip *grip)
{
    const Fishing *line = FIND(view->world, Fishing, view->player);
    if (!line)
        return;
    grip->pitch -= 16 * smooth_step(0, USING_TIME, view_seconds_since(view, line->cast_at));
    if (fish_on_line(view->world, view->player).id)
        grip->pitch -= 7 + 4 * sinf(16 * view_seconds_since(view, line->bit_at));
}

static Grip moving_grip(const View *view)
{
    const World *world = view->world;
    const VideoSettings *video = config_video(world->config);
    const Player *player = GET(world, Player, view->player);
    const Kind *tool = config_kind(world->config, tool_in_hand(world, view->player));
    const Motion *motion = GET(world, Motion, view->player);
    const float step =
        (motion->stride - vec2_length(flat(motion->velocity)) * view->lag * TICK_SECONDS) * PI / 2;
    const float bob = video->view_bob * view->bob;
    Grip grip = holds_mallet(view) ? mallet_grip(view, player) : current_grip(view, player, tool);
    if (!holds_mallet(view))
        grip.y +=
            0.1f * sinf(PI * min_float(view_seconds_since(view, player->used_at) / USING_TIME, 1));
    grip.x += 0.014f * bob * sinf(step);
    grip.y += 0.01f * bob * cosf(2 * step) + 0.003f * video->view_bob * sinf(1.6f * view->time);
    work_rod(view, &grip);
    return grip;
}

// It is drawn as if through a 70 degree lens, whatever the view's is.
static mat4s grip_matrix(const View *view, Grip grip)
{
    const float field_of_view = config_video(view->world->config)->field_of_view;
    const float widening = tanf(glm_rad(field_of_view / 2)) / tanf(glm_rad(35));
    return glms_mat4_mul(
        glms_translate(glms_scale(view->camera, VEC3(widening, widening, 1)),
                       VEC3(grip.x, grip.y, grip.z)),
        glms_euler_yxz(VEC3(glm_rad(grip.pitch), glm_rad(grip.yaw), glm_rad(grip.roll))));
}

// A tool is drawn as it was modelled. Anything else is shrunk to sit on the fist.
static void add_held(Figures *figures, const View *view, const Kind *held, mat4s matrix)
{
    Figure *figure = figures_for_kind(figures, held);
    if (held->role != ROLE_TOOL)
        matrix = glms_scale_uni(
            glms_rotate_y(
                glms_translate(matrix,
                               VEC3(-0.02f, held->role == ROLE_BUILDING ? 0.09f : 0.04f, -0.03f)),
                glm_rad(150)),
            (held->role == ROLE_BUILDING ? 0.2f : 0.16f) / figure->model.extent);
    mat4s bones[MAX_BONES];
    Pose pose;
    pose_begin(&pose, &figure->model, figure->model.bone_count);
    if (HAS(view->world, Fishing, view->player))
        pose_add(&pose, CLIP_ALERT, 0, 1);
    pose_matrices(&pose, matrix, bones);
    figures_add(figures, figure, DETAIL_NEAR, bones, pose.bone_count,
                (Coat){.tint = rgba(held->tint, 0)});
}

void hand_add(Figures *figures, const View *view)
{
    if (!is_alive(view->world, view->player) || view->detached)
        return;
    const Kind *held = kind_in_hand(view->world, view->player);
    const Grip grip = moving_grip(view);
    const Grip arm = {grip.x, grip.y, grip.z, grip.pitch / 4, grip.yaw / 2, grip.roll / 2};
    figures_add_rigid(figures, figures_find(figures, "arm"), grip_matrix(view, arm),
                      rgba(0xFFFFFF, 0));
    if (holds_mallet(view))
        figures_add_rigid(figures, figures_find(figures, "mallet"), grip_matrix(view, grip),
                          rgba(0xFFFFFF, 0));
    else if (held)
        add_held(figures, view, held, grip_matrix(view, grip));
}

vec3s hand_line_start(Figures *figures, const View *view)
{
    const Kind *held = kind_in_hand(view->world, view->player);
    const Mount *tip =
        held ? model_find_mount(&figures_for_kind(figures, held)->model, MOUNT_LINE) : NULL;
    const mat4s fist = grip_matrix(view, moving_grip(view));
    return glms_vec3((tip ? glms_mat4_mul(fist, tip->matrix) : fist).col[3]);
}
