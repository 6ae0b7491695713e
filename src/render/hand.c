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
#define HEAVY_IMPACT_PAUSE 0.2f
#define USING_TIME 0.25f
#define GUARD_TIME 0.12f // to raise it, or lower it
#define STRING_PULL 0.2f // as far as a bow's `alert` pose draws it

static const Grip at_rest = {0.50f, -0.45f, -0.80f, -16, 12, 2};

static const Grip on_guard = {0.27f, -0.22f, -0.66f, -8, 6, 74};
static const Grip taking_aim = {0.13f, -0.17f, -0.74f, 3, 5, -14};

// Drawn back, and at the blow.
typedef struct Stroke {
    Grip raised, struck;
} Stroke;

// The second of the combo is a backhand, the third overhead.
static const Stroke swings[] = {
    {{0.56f, -0.26f, -0.68f, 30, 6, -12}, {0.22f, -0.28f, -0.88f, -50, 20, 14}},
    {{0.10f, -0.30f, -0.66f, 22, 10, 52}, {0.24f, -0.24f, -0.90f, -46, -4, 44}},
    {{0.34f, -0.04f, -0.62f, 54, 4, 0}, {0.12f, -0.28f, -0.92f, -58, 12, 6}},
};
static const Stroke heavy_blow = {{0.50f, -0.06f, -0.74f, 30, -6, -10},
                                  {0.06f, -0.36f, -0.94f, -66, 14, 16}};
static const Stroke casting = {{0.44f, -0.30f, -0.68f, 12, 12, -4},
                               {0.24f, -0.20f, -0.98f, -34, 10, 6}};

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

static bool is_swinging(const Player *player)
{
    return player->action.state >= STATE_ATTACK_1 && player->action.state <= STATE_HEAVY;
}

// What it shoots, or NO_SECTION.
static KindId ammo_of(const View *view, const Kind *tool)
{
    return config_find_kind(view->world->config, tool->weapon.ammo, FOR_ITEMS);
}

static Grip swing_grip(const View *view, const Player *player, const Kind *tool)
{
    const bool is_heavy = player->action.state == STATE_HEAVY;
    const bool casts = move_of(view->world->config, tool) != NO_SECTION;
    const Stroke stroke = is_heavy ? heavy_blow
                          : casts  ? casting
                                   : swings[player->action.state - STATE_ATTACK_1];
    const float windup = player_windup(view->world, view->player);
    const float time = view_seconds_since(view, player->action.entered);
    const float top = (is_heavy ? 0.8f : 0.62f) * windup;
    const float blow = windup + TICK_SECONDS;
    if (time < top)
        return grip_mix(at_rest, stroke.raised, smooth_step(0, is_heavy ? 0.7f * top : top, time));
    if (time < blow)
        return grip_mix(stroke.raised, stroke.struck, square((time - top) / (blow - top)));
    // A swing that lands sticks for a moment, or springs back off armour. One that misses follows
    // through.
    const bool landed = player->loud_at >= player->action.entered;
    const float rebound =
        0.45f * smooth_step(0, 0.06f, time - blow) *
        (float)(view_seconds_since_blow(view, &view->exchange.dealt, BLOW_GLANCING) < time);
    const Grip end =
        grip_mix(stroke.raised, stroke.struck,
                 landed ? 1 - rebound : 1 + 0.25f * smooth_step(blow, blow + 0.06f, time));
    const float over = blow + tool->weapon.live_time + tool->weapon.recovery_time + TICK_SECONDS;
    const float pause = !landed    ? tool->weapon.live_time / 2
                        : is_heavy ? HEAVY_IMPACT_PAUSE
                                   : IMPACT_PAUSE;
    return grip_mix(end, at_rest,
                    smooth_step(min_float(blow + pause, over - TICK_SECONDS), over, time));
}

// It comes up to the eye, and after the shot it springs forward and sinks.
static Grip bow_grip(const View *view, const Player *player, const Kind *bow)
{
    const Swing *swing = GET(view->world, Swing, view->player);
    const float time = view_seconds_since(view, swing->started);
    Grip grip =
        grip_mix(at_rest, taking_aim, smooth_step(0, bow->weapon.windup_time + TICK_SECONDS, time));
    if (swing->pending)
        return grip;
    const float recovery = bow->weapon.live_time + bow->weapon.recovery_time + TICK_SECONDS;
    const float recovered = clamp(1 - (player->swing_time - time) / recovery, 0, 1);
    grip.z -= 0.07f * smooth_step(0, 0.15f, recovered);
    grip.pitch -= 9 * smooth_step(0, 0.15f, recovered);
    return grip_mix(grip, at_rest, smooth_step(0.3f, 1, recovered));
}

// A blocked blow drives it back, and a parry throws it out.
static Grip guard_grip(const View *view)
{
    const float blocked =
        expf(-12 * view_seconds_since_blow(view, &view->exchange.taken, BLOW_BLOCKED));
    const float parried =
        expf(-7 * view_seconds_since_blow(view, &view->exchange.taken, BLOW_PARRIED));
    Grip grip = on_guard;
    grip.z += 0.13f * blocked - 0.12f * parried;
    grip.y += 0.09f * parried - 0.04f * blocked;
    grip.x += 0.08f * parried;
    grip.roll += 8 * blocked - 26 * parried;
    return grip;
}

// From 0 to 1.
static float guard_share(const View *view)
{
    const Player *player = GET(view->world, Player, view->player);
    return player->action.state == STATE_BLOCK
               ? smooth_step(0, GUARD_TIME,
                             view_seconds_since(view, player->action.entered) + TICK_SECONDS)
               : smooth_step(GUARD_TIME, 0, view_seconds_since(view, player->lowered_at));
}

static Grip current_grip(const View *view, const Player *player, const Kind *tool)
{
    const Grip grip = !is_swinging(player)                ? at_rest
                      : ammo_of(view, tool) != NO_SECTION ? bow_grip(view, player, tool)
                                                          : swing_grip(view, player, tool);
    return grip_mix(grip, guard_grip(view), guard_share(view));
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
    grip.y -= 0.14f * view_dodging(view);
    grip.pitch -= 14 * view_dodging(view);
    work_rod(view, &grip);
    return grip;
}

// It is drawn as if through a 70 degree lens, whatever the view's is.
static mat4s grip_matrix(const View *view, Grip grip)
{
    const float widening = tanf(glm_rad(view->field_of_view / 2)) / tanf(glm_rad(35));
    return glms_mat4_mul(
        glms_translate(glms_scale(view->camera, VEC3(widening, widening, 1)),
                       VEC3(grip.x, grip.y, grip.z)),
        glms_euler_yxz(VEC3(glm_rad(grip.pitch), glm_rad(grip.yaw), glm_rad(grip.roll))));
}

// How far back the string is, from 0 to 1; or below 0 if there is no arrow on it.
static float string_pull(const View *view, const Kind *held)
{
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const KindId ammo = held->role == ROLE_TOOL ? ammo_of(view, held) : NO_SECTION;
    if (ammo == NO_SECTION || !is_swinging(player) || !GET(world, Swing, view->player)->pending ||
        (inventory_count(GET(world, Inventory, view->player), ammo) == 0 && !is_creative(world)))
        return -1;
    return mix(0.3f * smooth_step(0, held->weapon.windup_time + TICK_SECONDS,
                                  view_seconds_since(view, player->action.entered)),
               1, player->draw);
}

// It lies along the side of the grip, with its nock on the string.
static void add_arrow(Figures *figures, const Kind *arrow, mat4s bow, float pull)
{
    figures_add_rigid(
        figures, figures_for_kind(figures, arrow),
        glms_scale(glms_translate(bow, VEC3(-0.02f, 0.04f, STRING_PULL * pull - 0.21f)),
                   VEC3(0.6f, 0.6f, 1)),
        rgba(arrow->tint, 0));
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
    const float pull = string_pull(view, held);
    pose_add(&pose, CLIP_ALERT, 0, pull);
    if (pull >= 0)
        add_arrow(figures, config_kind(view->world->config, ammo_of(view, held)), matrix, pull);
    pose_matrices(&pose, matrix, bones);
    figures_add(figures, figure, DETAIL_NEAR, bones, pose.bone_count,
                (Coat){.tint = rgba(held->tint, 0.8f * expf(-9 * view_seconds_since_blow(
                                                                     view, &view->exchange.taken,
                                                                     BLOW_PARRIED)))});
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
        // On guard it is turned in the fist, to show its head from the side.
        add_held(figures, view, held,
                 glms_rotate_y(grip_matrix(view, grip), glm_rad(-70 * guard_share(view))));
}

vec3s hand_line_start(Figures *figures, const View *view)
{
    const Kind *held = kind_in_hand(view->world, view->player);
    const Mount *tip =
        held ? model_find_mount(&figures_for_kind(figures, held)->model, MOUNT_LINE) : NULL;
    const mat4s fist = grip_matrix(view, moving_grip(view));
    return glms_vec3((tip ? glms_mat4_mul(fist, tip->matrix) : fist).col[3]);
}
