#include "render/model/pose.h"

#include <cglm/struct/euler.h>

#include <string.h>

void pose_begin(Pose *pose, const Model *model, int bone_count)
{
    pose->model = model;
    pose->bone_count = bone_count;
    memset(pose->channels, 0, (size_t)bone_count * sizeof pose->channels[0]);
}

static float track_value(const Track *track, float time)
{
    if (track->key_count == 0)
        return track->amplitude * sinf(2 * PI * (time * track->cycles + track->phase));
    for (int i = 1; i < track->key_count; i++)
        if (time < track->times[i])
            return mix(track->values[i - 1], track->values[i],
                       smooth_step(track->times[i - 1], track->times[i], time));
    return track->values[track->key_count - 1];
}

static void add_correction(Pose *pose, const Correction *correction, float time, float weight)
{
    const float place = clamp(time, 0, 1) * GAIT_SAMPLES;
    const int sample = (int)place;
    const vec4s value =
        glms_vec4_lerp(correction->samples[sample % GAIT_SAMPLES],
                       correction->samples[(sample + 1) % GAIT_SAMPLES], place - (float)sample);
    float *channels = pose->channels[correction->bone];
    channels[CHANNEL_X] += weight * value.x;
    channels[CHANNEL_Y] += weight * value.y;
    channels[CHANNEL_Z] += weight * value.z;
    channels[correction->turn] += weight * value.w;
}

void pose_add(Pose *pose, ClipId clip, float time, float weight)
{
    if (weight <= 0)
        return;
    ARRAY_EACH (const Track, track, pose->model->clips[clip].tracks)
        if (track->bone < pose->bone_count)
            pose->channels[track->bone][track->channel] += weight * track_value(track, time);
    ARRAY_EACH (const Correction, correction, pose->model->clips[clip].corrections)
        if (correction->bone < pose->bone_count)
            add_correction(pose, correction, time, weight);
}

void pose_override(Pose *pose, ClipId clip, float time, float weight)
{
    if (weight <= 0)
        return;
    bool is_taken[MAX_BONES] = {0};
    ARRAY_EACH (const Track, track, pose->model->clips[clip].tracks)
        is_taken[track->bone] = true;
    for (int bone = 1; bone < pose->bone_count; bone++)
        for (int channel = 0; channel < CHANNEL_COUNT && is_taken[bone]; channel++)
            pose->channels[bone][channel] *= 1 - weight;
    pose_add(pose, clip, time, weight);
}

void pose_add_loop(Pose *pose, ClipId clip, float progress, float weight)
{
    const float length = pose->model->clips[clip].length;
    if (length > 0)
        pose_add(pose, clip, progress / length - floorf(progress / length), weight);
}

// As in the file: positive pitch lifts the front, yaw turns right, roll drops the right side, and z
// is forwards.
static mat4s bone_matrix(const Bone *bone, const float *channels)
{
    mat4s matrix =
        glms_euler_yxz(VEC3(glm_rad(channels[CHANNEL_PITCH]), glm_rad(-channels[CHANNEL_YAW]),
                            glm_rad(-channels[CHANNEL_ROLL])));
    matrix = glms_scale_uni(matrix, 1 + channels[CHANNEL_GROW]);
    const vec3s moved = glms_vec3_add(
        bone->pivot, VEC3(channels[CHANNEL_X], channels[CHANNEL_Y], -channels[CHANNEL_Z]));
    matrix.col[3] = glms_vec4(glms_vec3_sub(moved, glms_mat4_mulv3(matrix, bone->pivot, 0)), 1);
    return matrix;
}

static bool is_still(const float *channels)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        if (channels[channel] != 0)
            return false;
    return true;
}

void pose_matrices(const Pose *pose, mat4s placement, mat4s *matrices)
{
    for (int i = 0; i < pose->bone_count; i++) {
        const Bone *bone = &pose->model->bones[i];
        const mat4s *parent = bone->parent == NO_BONE ? &placement : &matrices[bone->parent];
        matrices[i] = is_still(pose->channels[i])
                          ? *parent
                          : glms_mat4_mul(*parent, bone_matrix(bone, pose->channels[i]));
    }
}
