#include "render/creatures/gait.h"

#include "render/geometry.h"
#include "render/model/stretch.h"

#define FULL_STRIDE_FROM 0.25f // of its walking speed; a shorter stride would slide
#define BRISK_TURN 5.0f        // degrees in a tick
#define TURN_PER_CYCLE 200.0f  // degrees
#define EASING_TIME 0.07f
#define WIDEST_VEER 100.0f // degrees, beyond which it is walking backwards

static float cycle_time(const Clip *clip, float metres)
{
    const float cycles = clip->length > 0 ? metres / clip->length + clip->footfall : 0;
    return fraction(cycles);
}

// Every second one leads with the other foot, so that those who set off together do not march.
static Footwork footwork_of(const Model *model, Entity mover, float metres, float moving,
                            float running)
{
    const Clip *walk = &model->clips[CLIP_WALK];
    return (Footwork){.walk_time = cycle_time(walk, metres + (mover.id % 2 ? walk->length / 2 : 0)),
                      .run_time = cycle_time(&model->clips[CLIP_RUN], metres),
                      .walking = moving * (1 - running),
                      .running = moving * running};
}

// How much longer it is than its model. An animal grows the same in every direction.
static float length_scale(const World *world, Entity mover, const Model *model)
{
    const Kind *kind = kind_of(world, mover);
    if (!HAS(world, Life, mover))
        return model_stretch(model, kind).z;
    const Kind *species = config_kind(world->config, GET(world, Body, mover)->kind);
    return model_stretch(model, species).z * kind->height / species->height;
}

static float share_moving(const Kind *kind, float speed)
{
    return min_float(speed / (FULL_STRIDE_FROM * max_float(kind->gait.walk_speed, 0.1f)), 1);
}

static float share_running(const Kind *kind, const Model *model, float speed)
{
    const float walk = kind->gait.walk_speed;
    const float run = kind->gait.run_speed;
    return model->clips[CLIP_RUN].length > 0 && run > walk
               ? smooth_step(mix(walk, run, 0.25f), mix(walk, run, 0.45f), speed)
               : 0;
}

Footwork gait_footwork(const View *view, Entity mover, const Model *model)
{
    const Kind *kind = kind_of(view->world, mover);
    const Motion *motion = GET(view->world, Motion, mover);
    const float speed = vec2_length(flat(motion->velocity));
    return footwork_of(model, mover,
                       view_stride(view, motion) / length_scale(view->world, mover, model),
                       share_moving(kind, speed), share_running(kind, model, speed));
}

// Adds up what it has walked since the last frame, and notes which way.
static void follow_steps(const View *view, Entity mover, const Model *model, Animator *animator)
{
    const Motion *motion = GET(view->world, Motion, mover);
    const Clip *walk = &model->clips[CLIP_WALK];
    const float stride = view_stride(view, motion);
    const float yaw = view_yaw(view, mover);
    const float scale = length_scale(view->world, mover, model);
    const float moving =
        share_moving(kind_of(view->world, mover), vec2_length(flat(motion->velocity)));
    const float ahead = yaw + (walk->sidles ? 90.0f : 0);
    const Vec2 way = flat(motion->velocity);
    const float veer = moving > 0 ? angle_between(ahead, yaw_of(way)) : 0;
    const bool backs = fabsf(veer) > WIDEST_VEER;
    if (animator->is_fresh) {
        animator->walked = stride / scale;
    } else {
        const float turned = fabsf(angle_between(animator->yaw, yaw)) / TURN_PER_CYCLE;
        const float step = remainderf(stride - animator->stride, STRIDE_WRAP) / scale;
        animator->walked += (backs ? -step : step) + (1 - moving) * turned * walk->length;
    }
    animator_ease(animator, &animator->veer, backs ? angle_between(ahead + 180, yaw_of(way)) : veer,
                  2 * EASING_TIME);
    animator->stride = stride;
    animator->yaw = yaw;
}

// At any steady speed it either walks or runs, as a mixture would slide.
static Footwork eased_gait(const View *view, Entity mover, const Model *model, Animator *animator)
{
    const Kind *kind = kind_of(view->world, mover);
    const Motion *motion = GET(view->world, Motion, mover);
    const float speed = vec2_length(flat(motion->velocity));
    const float turning = 0.7f * min_float(fabsf(motion->spin) / BRISK_TURN, 1);
    follow_steps(view, mover, model, animator);
    animator_ease(animator, &animator->moving, max_float(share_moving(kind, speed), turning),
                  EASING_TIME);
    animator_ease(animator, &animator->running, roundf(share_running(kind, model, speed)),
                  EASING_TIME);
    return footwork_of(model, mover, animator->walked, animator->moving, animator->running);
}

void gait_add(const View *view, Entity mover, Animator *animator, Pose *pose, float weight)
{
    const Footwork gait = animator ? eased_gait(view, mover, pose->model, animator)
                                   : gait_footwork(view, mover, pose->model);
    pose_add(pose, CLIP_WALK, gait.walk_time, weight * gait.walking);
    pose_add(pose, CLIP_RUN, gait.run_time, weight * gait.running);
}
