#include "render/impostor/shared_pose.h"

#include "render/creatures/animate.h"
#include "render/creatures/gait.h"
#include "render/geometry.h"
#include "sim/read_creature.h"

#define LEAST_RISING_TIME 0.6f
#define LEAST_STRIDE 0.25f // the weight of a gait that is worth showing

static uint8_t step_of_loop(float cycles)
{
    return (uint8_t)((int)(fraction(cycles) * POSE_STEPS + 0.5f) % POSE_STEPS);
}

static uint8_t step_of(float share)
{
    return (uint8_t)(clamp(share, 0, 1) * POSE_STEPS + 0.5f);
}

static uint8_t posture_in(const Kind *kind, const Model *model, StateId state)
{
    return (uint8_t)model_nearest_clip(model, animate_state_clip(kind, state));
}

static bool is_low(ClipId clip)
{
    return clip == CLIP_REST || clip == CLIP_SLEEP || clip == CLIP_SIT;
}

// From afar, only getting up and lying down are seen to take time.
static void add_rising(SharedPose *pose, const View *view, Entity creature, const Model *model)
{
    const Kind *kind = kind_of(view->world, creature);
    const float left = 1 - view_seconds_since(view, GET(view->world, Machine, creature)->entered) /
                               max_float(kind->pursuit.wake_time, LEAST_RISING_TIME);
    const History *history = left > 0 ? GET(view->world, History, creature) : NULL;
    const uint8_t last = history && history->count > 0
                             ? posture_in(kind, model, history->latest.from)
                             : pose->posture;
    if (is_low(last) != is_low(pose->posture)) {
        pose->last_posture = last;
        pose->left_of_last = 2 * step_of(left / 2);
    }
}

static void add_action(SharedPose *pose, const View *view, Entity creature, const Model *model)
{
    const Kind *kind = kind_of(view->world, creature);
    const float since = view_seconds_since(view, GET(view->world, Swing, creature)->started);
    const float windup = windup_of(kind);
    if (since < windup + kind->weapon.recovery_time) {
        pose->action = CLIP_ATTACK;
        pose->action_time = step_of(attack_clip_time(since, windup, kind->weapon.recovery_time));
        return;
    }
    const Footwork footwork = gait_footwork(view, creature, model);
    if (footwork.walking + footwork.running < LEAST_STRIDE || pose->left_of_last > 0 ||
        is_low(pose->posture))
        return;
    const bool runs = footwork.running > footwork.walking;
    *pose =
        (SharedPose){.posture = pose->posture == CLIP_STALK ? CLIP_STALK : CLIP_IDLE,
                     .action = runs ? CLIP_RUN : CLIP_WALK,
                     .action_time = step_of_loop(runs ? footwork.run_time : footwork.walk_time)};
}

SharedPose shared_pose_of(const View *view, Entity creature, const Model *model)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    const Tick died_at = GET(world, Health, creature)->died_at;
    if (died_at != NEVER)
        return (SharedPose){.action = CLIP_DIE,
                            .action_time =
                                step_of(view_seconds_since(view, died_at) /
                                        max_float(model->clips[CLIP_DIE].length, TICK_SECONDS))};
    SharedPose pose = {.posture = posture_in(kind, model, GET(world, Machine, creature)->state)};
    if (HAS(world, Aloft, creature)) {
        const float beat = pose.posture == CLIP_FLY ? model->clips[CLIP_FLY].length : 0.5f;
        pose.posture_time = step_of_loop(view->time / beat + 0.37f * (float)(creature.id % 64));
        return pose;
    }
    add_rising(&pose, view, creature, model);
    add_action(&pose, view, creature, model);
    return pose;
}

void shared_pose_expand(SharedPose shared, const Model *model, Pose *pose)
{
    const float left = (float)shared.left_of_last / POSE_STEPS;
    pose_begin(pose, model, model->bone_count);
    pose_add(pose, shared.posture, (float)shared.posture_time / POSE_STEPS, 1 - left);
    pose_add(pose, shared.last_posture, 0, left);
    if (shared.action != CLIP_IDLE)
        pose_add(pose, shared.action, (float)shared.action_time / POSE_STEPS, 1);
    pose_hide_cracks(pose);
}
