#include "render/hands/hand.h"

#include <cglm/struct/euler.h>
#include <cglm/struct/quat.h>

#include "render/hands/gesture.h"
#include "render/model/pose.h"

#define LENS 70.0f            // degrees, whatever the view's is
#define MODELLED_GIRTH 0.026f // of the handle that the fingers were drawn round
#define OPEN_GIRTH 0.09f      // and of one that would spread them flat
#define WRIST_GIVE 0.8f      // how far the forearm points to the shoulder, and not as the hand does
#define KNUCKLES_SHOWN 0.25f // radians that a fist is turned on its handle, towards the eye
#define LEAST_BEHIND 0.6f
#define GUARD_SPAN 0.23f // between the hands

typedef enum Side { SIDE_LEFT = -1, SIDE_RIGHT = 1 } Side;

// One hand, in the eye's space.
typedef struct Arm {
    Side side;
    mat4s fist;
    float open;
} Arm;

static mat4s lens_matrix(const View *view)
{
    const float widening = tanf(glm_rad(view->field_of_view / 2)) / tanf(glm_rad(LENS / 2));
    return glms_scale(view->camera, VEC3(widening, widening, 1));
}

static Side main_side(Held held)
{
    return held.hold == HOLD_BOW ? SIDE_LEFT : SIDE_RIGHT;
}

static Arm arm_of(Hand hand, Side side)
{
    const float mirror = (float)side;
    const vec3s angles = VEC3(hand.pitch, mirror * hand.yaw, mirror * hand.roll);
    return (Arm){.side = side,
                 .fist = glms_mat4_mul(glms_translate_make(VEC3(mirror * hand.x, hand.y, hand.z)),
                                       glms_euler_yxz(glms_vec3_scale(angles, glm_rad(1)))),
                 .open = hand.open};
}

// The unit vector to its shoulder, in the fist's space.
static vec3s towards_shoulder(Arm arm)
{
    const vec3s shoulder = VEC3(0.52f * (float)arm.side, -0.72f, -0.16f);
    return glms_vec3_normalize(glms_mat4_mulv3(glms_mat4_inv(arm.fist), shoulder, 1));
}

// A fist is free to turn about a handle, and does so until the wrist is at ease. One that points
// at the shoulder would spin it.
static Arm round_handle(Arm arm, float girth)
{
    const vec3s shoulder = towards_shoulder(arm);
    arm.fist = glms_rotate_y(arm.fist, atan2f(shoulder.x, max_float(shoulder.z, LEAST_BEHIND)) +
                                           KNUCKLES_SHOWN * (float)arm.side);
    arm.open += positive_part(girth - MODELLED_GIRTH) / OPEN_GIRTH;
    return arm;
}

// It comes up from below, open, and closes as it arrives.
static Arm supporting(const View *view, Held held, mat4s tool, float support)
{
    const bool draws = held.hold == HOLD_BOW;
    Arm arm = {.side = -main_side(held), .open = 1 - smooth_step(0.6f, 1, support)};
    arm.fist = glms_mat4_mul(tool, held_second_grip(held));
    if (draws) {
        arm.fist = tool;
        arm.fist.col[3] =
            glms_mat4_mulv(tool, held_mount(view, view->player, held, MOUNT_NOCK).col[3]);
        arm.fist = glms_translate(arm.fist, VEC3(0.004f, -0.06f, 0.024f));
    } else if (gesture_guard(view, view->player) > 0) {
        arm.fist = glms_translate_y(tool, GUARD_SPAN);
    }
    const vec3s away = VEC3(0.25f * (float)arm.side, -0.6f, 0.1f);
    arm.fist = glms_mat4_mul(glms_translate_make(glms_vec3_scale(away, 1 - support)), arm.fist);
    return round_handle(arm, draws ? 0 : held.figure->model.girth);
}

// The left bone of a pair has no name.
static Side side_of(const Bone *bone)
{
    return bone->name[0] ? SIDE_RIGHT : SIDE_LEFT;
}

static int find_forearm(const Model *model, Side side)
{
    const int right = model_find_bone(model, "forearm");
    return right != NO_BONE && side == SIDE_LEFT ? model->bones[right].twin : right;
}

// Sets the matrices of that side's bones.
static void pose_arm(const Model *model, Arm arm, mat4s lens, mat4s *bones)
{
    const mat4s placement = glms_mat4_mul(lens, arm.fist);
    mat4s posed[MAX_BONES];
    Pose pose;
    pose_begin(&pose, model, model->bone_count);
    pose_add(&pose, CLIP_OPEN, 0, arm.open);
    pose_add(&pose, CLIP_FIST, 0, -arm.open);
    pose_matrices(&pose, placement, posed);
    const int forearm = find_forearm(model, arm.side);
    if (forearm != NO_BONE) {
        const vec3s straight = VEC3(0, 0, 1);
        const vec3s bent =
            glms_vec3_normalize(glms_vec3_lerp(straight, towards_shoulder(arm), WRIST_GIVE));
        posed[forearm] = glms_quat_rotate_at(placement, glms_quat_from_vecs(straight, bent),
                                             model->bones[forearm].pivot);
    }
    for (int i = 0; i < model->bone_count; i++)
        if (side_of(&model->bones[i]) == arm.side)
            bones[i] = posed[i];
}

// Leaves only that side's forearm, and returns its matrix.
static mat4s remove_hand(const Model *model, Side side, mat4s *bones)
{
    const int forearm = find_forearm(model, side);
    const mat4s wrist = bones[max_int(forearm, 0)];
    for (int i = 0; i < model->bone_count; i++)
        if (side_of(&model->bones[i]) == side && i != forearm)
            bones[i] = glms_scale_uni(wrist, 0);
    return wrist;
}

// On guard it is turned in the fist, to show its head from the side.
static mat4s tool_matrix(const View *view, Held held, Hands stance)
{
    const mat4s fist = arm_of(stance.main, main_side(held)).fist;
    return held.hold == HOLD_PALM ? fist
                                  : glms_rotate_y(fist, glm_rad(-70 * (float)main_side(held) *
                                                                gesture_guard(view, view->player)));
}

void hand_add(Figures *figures, const View *view, const HandMotion *hand_motion)
{
    if (!is_alive(view->world, view->player) || view->detached)
        return;
    const Held held = held_find(figures, view->world->config, hand_motion->shown);
    const Hands stance = stance_of(hand_motion, view, held);
    const mat4s lens = lens_matrix(view);
    const mat4s tool = tool_matrix(view, held, stance);
    Figure *arms = figures_find(figures, "arm");
    Arm main = arm_of(stance.main, main_side(held));
    if (held.hold >= HOLD_HANDLE)
        main = round_handle(main, held.figure->model.girth);
    mat4s bones[MAX_BONES];
    pose_arm(&arms->model, main, lens, bones);
    pose_arm(&arms->model,
             stance.support > 0 ? supporting(view, held, tool, stance.support)
                                : arm_of(stance.off, -main.side),
             lens, bones);
    const mat4s seat = held.figure && held.figure->model.is_worn
                           ? remove_hand(&arms->model, main.side, bones)
                           : glms_mat4_mul(lens, tool);
    figures_add(figures, arms, DETAIL_NEAR, bones, arms->model.bone_count,
                (Coat){.tint = rgba(0xFFFFFF, 0)});
    held_add(figures, view, view->player, held, glms_scale_uni(seat, stance.left),
             0.8f * expf(-9 * view_seconds_since_blow(view, &view->exchange.taken, BLOW_PARRIED)));
}

vec3s hand_line_start(Figures *figures, const View *view, const HandMotion *hand_motion)
{
    const Held held = held_find(figures, view->world->config, hand_motion->shown);
    const mat4s tool = glms_mat4_mul(lens_matrix(view),
                                     tool_matrix(view, held, stance_of(hand_motion, view, held)));
    return glms_vec3(glms_mat4_mulv(tool, held_mount(view, view->player, held, MOUNT_LINE).col[3]));
}
