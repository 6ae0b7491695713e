#include "render/model/pose.h"

#include <cglm/struct/euler.h>

#include <string.h>

#include "render/geometry.h"
#include "render/skinned/skinned.h"

#define EASING_SHARE 0.12f // of an animation that is played once

// An animation hides those of lower ranks, so far as its weight goes.
typedef enum Rank { RANK_POSTURE, RANK_GAIT, RANK_FLINCH, RANK_ATTACK, RANK_DEATH } Rank;

void pose_begin(Pose *pose, const Model *model, int bone_count)
{
    pose->model = model;
    pose->bone_count = bone_count;
    pose->layer_count = 0;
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

static void add_layer(Pose *pose, PoseLayer layer)
{
    if (layer.animation && pose->layer_count < MAX_POSE_LAYERS)
        pose->layers[pose->layer_count++] = layer;
}

void pose_add(Pose *pose, ClipId clip, float time, float weight)
{
    if (weight <= 0)
        return;
    add_layer(pose, (PoseLayer){pose->model->clips[clip].animation, clip, time, weight});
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
        pose_add(pose, clip, fraction(progress / length), weight);
}

void pose_add_file_clip(Pose *pose, const FileClip *clip, float time)
{
    if (clip->animation)
        add_layer(pose, (PoseLayer){clip->animation, CLIP_IDLE, time, 1});
    else
        pose_add(pose, clip->clip, time, 1);
}

void pose_hide_cracks(Pose *pose)
{
    const int first = pose->model->first_crack;
    for (int i = 0; first > 0 && i < CRACKS; i++)
        pose->channels[first + i][CHANNEL_GROW] = -1;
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

static Rank rank_of(ClipId clip)
{
    // Those that are left out are postures.
    static const Rank ranks[CLIP_COUNT] = {[CLIP_WALK] = RANK_GAIT,
                                           [CLIP_RUN] = RANK_GAIT,
                                           [CLIP_FLINCH] = RANK_FLINCH,
                                           [CLIP_ATTACK] = RANK_ATTACK,
                                           [CLIP_DIE] = RANK_DEATH};
    return ranks[clip];
}

// What is played once need not begin or end as the model stands, so it is eased in and out.
static float weight_of(const PoseLayer *layer)
{
    const Rank rank = rank_of(layer->clip);
    if (rank < RANK_FLINCH)
        return layer->weight;
    return layer->weight * smooth_step(0, EASING_SHARE, layer->time) *
           (rank == RANK_DEATH ? 1 : smooth_step(1, 1 - EASING_SHARE, layer->time));
}

// Returns how many there are. What no layer takes is left to the model's stance.
static int blend_layers(const Pose *pose, BlendPart parts[MAX_POSE_LAYERS + 1])
{
    const float least = 0.002f;
    const PoseLayer *end = pose->layers + pose->layer_count;
    int count = 0;
    float left = 1;
    for (int rank = RANK_DEATH; rank >= RANK_POSTURE && left > least; rank--) {
        float sum = 0;
        for (const PoseLayer *layer = pose->layers; layer < end; layer++)
            sum += (int)rank_of(layer->clip) == rank ? weight_of(layer) : 0;
        const float share = left / max_float(sum, 1);
        for (const PoseLayer *layer = pose->layers; layer < end; layer++)
            if ((int)rank_of(layer->clip) == rank)
                parts[count++] =
                    (BlendPart){layer->animation, layer->time, share * weight_of(layer)};
        left -= share * sum;
    }
    if (left > least)
        parts[count++] = (BlendPart){pose->model->skinned->stance, 0, left};
    return count;
}

void pose_palette(const Pose *pose, mat4s body, mat4s *palette)
{
    const Model *model = pose->model;
    BlendPart parts[MAX_POSE_LAYERS + 1];
    Blend blend = {.parts = parts, .count = blend_layers(pose, parts)};
    mat4s turn;
    if (model->head > 0 && model->head < pose->bone_count) {
        turn = bone_matrix(&model->bones[model->head], pose->channels[model->head]);
        blend.head_turn = &turn;
    }
    skeleton_pose(&model->skinned->skeleton, blend, body, palette);
}
