// Poses: clips added together, and turned into a matrix for each bone.
#pragma once

#include "render/model/model.h"

enum { MAX_POSE_LAYERS = 8 };

// A skinned model's animations are mixed, and not added.
typedef struct PoseLayer {
    const struct Animation *animation;
    ClipId clip;
    float time, weight;
} PoseLayer;

// Only the first `bone_count` bones are posed. All zero channels are the model as it was drawn.
typedef struct Pose {
    const Model *model;
    int bone_count, layer_count;
    PoseLayer layers[MAX_POSE_LAYERS];
    float channels[MAX_BONES][CHANNEL_COUNT];
} Pose;

void pose_begin(Pose *pose, const Model *model, int bone_count);

// Adds a clip at a time from 0 to 1.
void pose_add(Pose *pose, ClipId clip, float time, float weight);

// The same, in place of what is there on the bones that it moves, other than the first.
void pose_override(Pose *pose, ClipId clip, float time, float weight);

// Adds a clip that repeats, so many seconds or metres in.
void pose_add_loop(Pose *pose, ClipId clip, float progress, float weight);

// Adds one of the file's clips alone, at a time from 0 to 1.
void pose_add_file_clip(Pose *pose, const FileClip *clip, float time);

// Shrinks the model's cracks to nothing, as for one that is unhurt.
void pose_hide_cracks(Pose *pose);

// The time in an attack's clip, so many seconds into the attack. The blow lands at the middle of
// the clip, however long the wind-up is.
static inline float attack_clip_time(float since, float windup, float recovery)
{
    return since < windup ? 0.5f * since / windup : 0.5f + 0.5f * (since - windup) / recovery;
}

// From the model's space to the world's, for each bone, given that of the model as a whole.
void pose_matrices(const Pose *pose, mat4s placement, mat4s *matrices);

// For a skinned model, a matrix for each of its bindings, given that of its first bone.
void pose_palette(const Pose *pose, mat4s body, mat4s *palette);
