#include "render/skinned/skeleton.h"

#include <string.h>

// A quaternion and its negative are one rotation, and only the nearer of them mixes well.
static float nearer_sign(JointPath path, vec4s value, vec4s other)
{
    return path == PATH_ROTATION && glms_vec4_dot(value, other) < 0 ? -1 : 1;
}

vec4s unit_rotation(vec4s rotation)
{
    const float length = glms_vec4_norm(rotation);
    return isnormal(length) ? glms_vec4_divs(rotation, length) : (vec4s){{0, 0, 0, 1}};
}

// Between keys that are far apart, a rotation has to keep its pace along the arc.
static vec4s between(JointPath path, vec4s from, vec4s to, float share)
{
    const float small_turn = 0.98f; // the cosine of half of it
    to = glms_vec4_scale(to, nearer_sign(path, to, from));
    const float cosine = glms_vec4_dot(from, to);
    if (path != PATH_ROTATION || cosine > small_turn)
        return glms_vec4_lerp(from, to, share);
    const float angle = acosf(cosine);
    return glms_vec4_divs(glms_vec4_muladds(to, sinf(share * angle),
                                            glms_vec4_scale(from, sinf((1 - share) * angle))),
                          sinf(angle));
}

static vec4s curve_value(const Animation *animation, const Curve *curve, float seconds)
{
    const Keyframe *low = &animation->keys.items[curve->first_key];
    const Keyframe *high = low + curve->key_count - 1;
    if (seconds >= high->time)
        return high->value;
    if (!(seconds > low->time))
        return low->value;
    while (high - low > 1) {
        const Keyframe *middle = low + (high - low) / 2;
        if (middle->time <= seconds)
            low = middle;
        else
            high = middle;
    }
    return between(curve->path, low->value, high->value,
                   (seconds - low->time) / (high->time - low->time));
}

static void sample(const Skeleton *skeleton, BlendPart part, JointTransform *transforms)
{
    for (int i = 0; i < skeleton->joints.count; i++)
        transforms[i] = skeleton->joints.items[i].rest;
    if (!part.animation)
        return;
    ARRAY_EACH (const Curve, curve, part.animation->curves)
        transforms[curve->joint].paths[curve->path] =
            curve_value(part.animation, curve, part.time * part.animation->seconds);
}

static void mix_parts(const Skeleton *skeleton, Blend blend, JointTransform *mixed)
{
    if (blend.count == 1) {
        sample(skeleton, blend.parts[0], mixed);
        return;
    }
    JointTransform one[MAX_JOINTS];
    memset(mixed, 0, (size_t)skeleton->joints.count * sizeof *mixed);
    for (const BlendPart *part = blend.parts; part < blend.parts + blend.count; part++) {
        sample(skeleton, *part, one);
        for (int i = 0; i < skeleton->joints.count; i++)
            for (JointPath path = 0; path < PATH_COUNT; path++) {
                vec4s *sum = &mixed[i].paths[path];
                const vec4s value = one[i].paths[path];
                *sum =
                    glms_vec4_muladds(value, part->weight * nearer_sign(path, value, *sum), *sum);
            }
    }
}

static mat4s matrix_of(const JointTransform *transform)
{
    const vec4s turn = unit_rotation(transform->paths[PATH_ROTATION]);
    mat4s matrix = glms_scale(glms_quat_mat4(glms_quat_init(turn.x, turn.y, turn.z, turn.w)),
                              glms_vec3(transform->paths[PATH_SCALE]));
    matrix.col[3] = glms_vec4(glms_vec3(transform->paths[PATH_TRANSLATION]), 1);
    return matrix;
}

static mat4s root_matrix(const Skeleton *skeleton, Blend blend)
{
    mat4s root = skeleton->fit;
    for (const BlendPart *part = blend.parts; part < blend.parts + blend.count; part++)
        if (part->animation)
            root.col[3] = glms_vec4_muladds(glms_vec4(part->animation->travel, 0),
                                            -part->weight * part->time, root.col[3]);
    return root;
}

void skeleton_pose(const Skeleton *skeleton, Blend blend, mat4s placement, mat4s *palette)
{
    JointTransform transforms[MAX_JOINTS];
    mat4s joints[MAX_JOINTS];
    const mat4s root = root_matrix(skeleton, blend);
    mix_parts(skeleton, blend, transforms);
    for (int i = 0; i < skeleton->joints.count; i++) {
        const int parent = skeleton->joints.items[i].parent;
        joints[i] =
            glms_mat4_mul(parent == NO_JOINT ? root : joints[parent], matrix_of(&transforms[i]));
        for (int axis = 0; axis < 3 && i == skeleton->head && blend.head_turn; axis++)
            joints[i].col[axis] = glms_mat4_mulv(*blend.head_turn, joints[i].col[axis]);
    }
    for (int i = 0; i < skeleton->bindings.count; i++) {
        const JointBinding *binding = &skeleton->bindings.items[i];
        palette[i] =
            glms_mat4_mul(placement, glms_mat4_mul(joints[binding->joint], binding->offset));
    }
}

void skeleton_pose_at(const Skeleton *skeleton, const Animation *animation, float time,
                      mat4s *palette)
{
    skeleton_pose(skeleton, (Blend){.parts = &(BlendPart){animation, time, 1}, .count = 1},
                  GLMS_MAT4_IDENTITY, palette);
}

vec3s skeleton_rest_place(const Skeleton *skeleton, int joint)
{
    vec3s place = GLMS_VEC3_ZERO;
    for (; joint != NO_JOINT; joint = skeleton->joints.items[joint].parent)
        place = glms_mat4_mulv3(matrix_of(&skeleton->joints.items[joint].rest), place, 1);
    return place;
}

static bool is_constant(const Keyframe *keys, int count)
{
    for (int i = 1; i < count; i++)
        if (!glms_vec4_eqv(keys[i].value, keys[0].value))
            return false;
    return true;
}

void animation_trim(Animation *animation)
{
    const float shortest = 0.01f;
    Keyframe *keys = animation->keys.items;
    float start = INFINITY;
    float end = -INFINITY;
    ARRAY_EACH (const Curve, curve, animation->curves)
        if (curve->key_count > 1) {
            start = min_float(start, keys[curve->first_key].time);
            end = max_float(end, keys[curve->first_key + curve->key_count - 1].time);
        }
    if (end - start < shortest)
        return;
    animation->seconds = end - start;
    ARRAY_EACH (Keyframe, key, animation->keys)
        key->time -= start;
    ARRAY_EACH (Curve, curve, animation->curves)
        if (is_constant(&keys[curve->first_key], curve->key_count))
            curve->key_count = 1;
}

void skeleton_free(Skeleton *skeleton)
{
    ARRAY_EACH (Animation, animation, skeleton->animations) {
        ARRAY_FREE(animation->curves);
        ARRAY_FREE(animation->keys);
    }
    ARRAY_FREE(skeleton->animations);
    ARRAY_FREE(skeleton->bindings);
    ARRAY_FREE(skeleton->joints);
}
