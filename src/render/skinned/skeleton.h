// A tree of joints, and keyframed animations that move them.
#pragma once

#include <cglm/struct/quat.h>

#include "render/mesh.h"

enum { MAX_JOINTS = 2048, MAX_BINDINGS = 2048, NO_JOINT = -1, ANIMATION_NAME_SIZE = 128 };

typedef enum JointPath { PATH_TRANSLATION, PATH_ROTATION, PATH_SCALE, PATH_COUNT } JointPath;

// From a joint's space to its parent's. The rotation is a quaternion.
typedef struct JointTransform {
    vec4s paths[PATH_COUNT];
} JointTransform;

typedef struct Joint {
    int parent; // always earlier in the list
    JointTransform rest;
} Joint;

// What a vertex follows: a joint, and the matrix from the vertex's space to that joint's.
typedef struct JointBinding {
    int joint;
    mat4s offset;
} JointBinding;

typedef struct Keyframe {
    float time; // in seconds
    vec4s value;
} Keyframe;

// One path of one joint, which goes straight from key to key. It has at least one.
typedef struct Curve {
    int joint;
    JointPath path;
    int first_key, key_count;
} Curve;

typedef struct Animation {
    char name[ANIMATION_NAME_SIZE];
    float seconds; // always more than 0
    vec3s travel;  // how far it carries the whole model, which is undone so that it plays in place
    ARRAY(Curve) curves;
    ARRAY(Keyframe) keys;
} Animation;

typedef struct Skeleton {
    mat4s fit; // from the space of its roots to the model's
    int head;  // or NO_JOINT
    ARRAY(Joint) joints;
    ARRAY(JointBinding) bindings;
    ARRAY(Animation) animations;
} Skeleton;

// An animation at a time from 0 to 1. A null one is the joints at rest.
typedef struct BlendPart {
    const Animation *animation;
    float time, weight;
} BlendPart;

// The weights of its parts add up to 1.
typedef struct Blend {
    const BlendPart *parts;
    int count;
    const mat4s *head_turn; // about the head's joint, along the model's axes; or null
} Blend;

// For each binding, the matrix from its vertices' space to the world's, given that of the model.
void skeleton_pose(const Skeleton *skeleton, Blend blend, mat4s placement, mat4s *palette);

// The same for one animation alone, in the model's space.
void skeleton_pose_at(const Skeleton *skeleton, const Animation *animation, float time,
                      mat4s *palette);

// In the space of its roots.
vec3s skeleton_rest_place(const Skeleton *skeleton, int joint);

// Makes it begin with its first motion and end with its last, and drops keys that change nothing.
void animation_trim(Animation *animation);

// A quaternion of length 1. What has no length does not turn.
vec4s unit_rotation(vec4s rotation);

void skeleton_free(Skeleton *skeleton);
