// Poses: clips added together, and turned into a matrix for each bone.
#pragma once

#include "render/model/model.h"

// Only the first `bone_count` bones are posed. All zero channels are the model as it was drawn.
typedef struct Pose {
    const Model *model;
    int bone_count;
    float channels[MAX_BONES][CHANNEL_COUNT];
} Pose;

void pose_begin(Pose *pose, const Model *model, int bone_count);

// Adds a clip at a time from 0 to 1.
void pose_add(Pose *pose, ClipId clip, float time, float weight);

// The same, in place of what is there on the bones that it moves, other than the first.
void pose_override(Pose *pose, ClipId clip, float time, float weight);

// Adds a clip that repeats, so many seconds or metres in.
void pose_add_loop(Pose *pose, ClipId clip, float progress, float weight);

// From the model's space to the world's, for each bone, given that of the model as a whole.
void pose_matrices(const Pose *pose, mat4s placement, mat4s *matrices);
