// A pose in coarse steps, which many creatures can share. Needs no OpenGL.
#pragma once

#include "render/model/pose.h"
#include "render/view.h"

enum { POSE_STEPS = 8 };

// The clips are ClipIds, and the rest are out of POSE_STEPS. All zero is standing idle.
typedef struct SharedPose {
    uint8_t posture, posture_time;
    uint8_t last_posture, left_of_last; // as it rises or lies down
    uint8_t action, action_time;        // a gait, a blow or a death, unless it is CLIP_IDLE
} SharedPose;

SharedPose shared_pose_of(const View *view, Entity creature, const Model *model);

// Different for each.
static inline uint32_t shared_pose_number(SharedPose shared)
{
    const uint32_t clips =
        (shared.posture * (uint32_t)CLIP_COUNT + shared.last_posture) * CLIP_COUNT + shared.action;
    const uint32_t steps = POSE_STEPS + 1;
    return ((clips * steps + shared.posture_time) * steps + shared.left_of_last) * steps +
           shared.action_time;
}

void shared_pose_expand(SharedPose shared, const Model *model, Pose *pose);
