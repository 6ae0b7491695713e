#include "render/creatures/avatar.h"

#include "render/geometry.h"
#include "render/hands/gesture.h"
#include "render/hands/held.h"
#include "sim/read_player.h"

#define WIDEST_HIP_TURN 70.0f
#define HEAD_SHARE 0.6f // of their pitch
#define CHEST_SHARE 0.2f
#define AIMING_CHEST_SHARE 0.85f
#define HEAD_ROOM 0.45f
#define ELBOW_ROOM 0.85f
#define ROOM_TO_LIE 1.0f // which only the eye of another who has fallen comes within

// Players walk through each other, and one who is that close would fill the view.
bool avatar_is_in_sight(const View *view, Entity player)
{
    const bool is_other = player.id != view->player.id;
    if (is_other && !is_alive(view->world, player))
        return glms_vec3_distance(view->eye, position_of(view->world, player)) > ROOM_TO_LIE;
    if (is_other)
        return glms_vec3_distance(view->eye, eye_of(view->world, player)) > ELBOW_ROOM;
    return view->detached && !view->hides_player &&
           glms_vec3_distance(view->eye, eye_of(view->world, view->player)) > HEAD_ROOM;
}

ClipId avatar_clip(StateId state)
{
    switch (state) {
    case STATE_GROUND_CROUCH:
        return CLIP_STALK;
    case STATE_AIR_JUMP:
    case STATE_AIR_FALL:
        return CLIP_JUMP;
    case STATE_SWIM:
        return CLIP_SWIM;
    default:
        return CLIP_IDLE;
    }
}

// A night passes in one tick, so they are seen lying there only while they wait for others, and as
// they wake.
static float share_in_bed(const View *view, Entity player)
{
    const World *world = view->world;
    const Gesture gesture = gesture_of(view, player);
    if (HAS(world, Abed, player) && HAS(world, Body, GET(world, Player, player)->bed))
        return smooth_step(0, 0.6f, view_seconds_since(view, GET(world, Abed, player)->since));
    return gesture.id == GESTURE_WAKE && HAS(world, Body, GET(world, Player, player)->bed) &&
                   GET(world, Machine, player)->state == STATE_GROUND_IDLE
               ? smooth_step(1, 0.65f, gesture.time)
               : 0;
}

mat4s avatar_placement(const View *view, Entity player, vec3s position)
{
    const float abed = share_in_bed(view, player);
    float yaw = view_yaw(view, player);
    if (abed > 0) {
        const Entity bed = GET(view->world, Player, player)->bed;
        position = glms_vec3_lerp(
            position, raised(position_of(view->world, bed), kind_of(view->world, bed)->height),
            abed);
        yaw += abed * angle_between(yaw, view_yaw(view, bed));
    }
    return matrix_at(position, yaw);
}

// Returns how far they have a bow raised.
static float add_swing(const View *view, Entity player, Pose *pose, float weight)
{
    const World *world = view->world;
    const Kind *tool = config_kind(world->config, tool_in_hand(world, player));
    const Swing *swing = GET(world, Swing, player);
    const float since = view_seconds_since(view, swing->started);
    const float windup = max_float(player_windup(world, player), TICK_SECONDS);
    const float recovery = tool->weapon.live_time + tool->weapon.recovery_time + TICK_SECONDS;
    if (!gesture_is_swinging(view, player))
        return 0;
    if (held_ammo(world->config, tool) == NO_SECTION) {
        const float time = min_float(attack_clip_time(since, windup, recovery), 1);
        pose_override(pose, CLIP_ATTACK, time,
                      weight * smooth_step(0, 0.25f, time) * smooth_step(1, 0.7f, time));
        return 0;
    }
    const Player *archer = GET(world, Player, player);
    const float left = swing->pending ? 1 : (archer->swing_time - since) / recovery;
    const float aiming = weight * smooth_step(0, 0.7f * windup, since) * smooth_step(0, 0.7f, left);
    pose_override(pose, CLIP_DRAW, swing->pending ? archer->draw : 1, aiming);
    return aiming;
}

static void add_gesture(const View *view, Entity player, Pose *pose, float weight)
{
    static const ClipId clips[GESTURE_COUNT] = {
        [GESTURE_REACH] = CLIP_CAST, [GESTURE_EAT] = CLIP_EAT,      [GESTURE_DRINK] = CLIP_EAT,
        [GESTURE_SCOOP] = CLIP_EAT,  [GESTURE_BUILD] = CLIP_ATTACK, [GESTURE_FEED] = CLIP_CAST,
        [GESTURE_PET] = CLIP_PLAY,   [GESTURE_WAKE] = CLIP_SLEEP};
    const Gesture gesture = gesture_of(view, player);
    if (HAS(view->world, Abed, player))
        pose_override(pose, CLIP_SLEEP, 0, weight * share_in_bed(view, player));
    else if (revived_by(view->world, player).id)
        pose_override(pose, CLIP_PLAY, fmodf(view->time, 1), weight);
    else if (gesture.id != GESTURE_NONE)
        pose_override(pose, clips[gesture.id], gesture.time,
                      weight * (gesture.id == GESTURE_WAKE ? share_in_bed(view, player)
                                                           : gesture_weight(gesture)));
}

void avatar_add_actions(const View *view, Entity player, const Animator *animator, Pose *pose,
                        float weight)
{
    const Model *model = pose->model;
    if (pose->bone_count < model->bone_count)
        return;
    const Kind *tool = config_kind(view->world->config, tool_in_hand(view->world, player));
    if (held_by(view, player) != NO_SECTION && held_ammo(view->world->config, tool) == NO_SECTION)
        pose_override(pose, CLIP_GRIP, 0, weight);
    add_gesture(view, player, pose, weight);
    const float aiming = add_swing(view, player, pose, weight);
    pose_override(pose, CLIP_BLOCK, 0, weight * gesture_guard(view, player));

    const float pitch =
        weight * (1 - share_in_bed(view, player)) * GET(view->world, Player, player)->pitch;
    if (model->head > 0)
        pose->channels[model->head][CHANNEL_PITCH] += HEAD_SHARE * (1 - 0.8f * aiming) * pitch;
    const int chest = model_find_bone(model, "chest");
    if (chest == NO_BONE)
        return;
    // Their hips turn the way that they are going, while their chest faces ahead.
    const float hips =
        animator ? weight * clamp(animator->veer, -WIDEST_HIP_TURN, WIDEST_HIP_TURN) : 0;
    pose->channels[0][CHANNEL_YAW] += hips;
    pose->channels[chest][CHANNEL_YAW] -= hips;
    pose->channels[chest][CHANNEL_PITCH] += mix(CHEST_SHARE, AIMING_CHEST_SHARE, aiming) * pitch;
}

void avatar_add_held(Figures *figures, const View *view, Entity player, const Model *model,
                     const mat4s *bones)
{
    const Mount *grip = model_find_mount(model, MOUNT_GRIP);
    if (!grip || !is_alive(view->world, player) || share_in_bed(view, player) > 0)
        return;
    const Held held = held_find(figures, view->world->config, held_by(view, player));
    if (held.hold == HOLD_BOW && model_next_mount(model, grip))
        grip = model_next_mount(model, grip);
    mat4s fist = glms_mat4_mul(bones[grip->bone], grip->matrix);
    if (held.hold == HOLD_PALM)
        fist = glms_rotate_z(glms_translate_y(fist, 0.06f), -PI / 2);
    held_add(figures, view, player, held, fist, 0);
}
