// A model: rigid parts on a tree of bones, at two levels of detail, with its animation clips.
// One from a modelling program has skinned meshes too, which are drawn in place of those.
// docs/models.md describes the file. Reading one needs no OpenGL.
#pragma once

#include "core/error.h"
#include "core/name.h"
#include "render/mesh.h"

enum { MAX_BONES = 32, MAX_KEYS = 8, MAX_MOUNTS = 16, CRACKS = 4, NO_BONE = -1 };

typedef enum Detail { DETAIL_NEAR, DETAIL_MIDDLE, DETAIL_FAR, DETAIL_COUNT } Detail;

// From afar a model is an impostor.
enum { MODEL_DETAILS = DETAIL_FAR };

typedef enum ClipId {
    CLIP_IDLE,
    CLIP_EAT,
    CLIP_PEEK,
    CLIP_REST,
    CLIP_STALK,
    CLIP_ALERT,
    CLIP_DRINK,
    CLIP_SLEEP,
    CLIP_SIT,
    CLIP_THREAT,
    CLIP_HOWL,
    CLIP_FLY,
    CLIP_PLAY,
    CLIP_SHRUG,
    CLIP_WAVE,
    CLIP_REEL,
    CLIP_SLAM,
    CLIP_SWEEP,
    CLIP_CAST,
    CLIP_WALK,
    CLIP_RUN,
    CLIP_ATTACK,
    CLIP_FLINCH,
    CLIP_DIE,
    CLIP_JUMP,
    CLIP_SWIM,
    CLIP_BLOCK,
    CLIP_DRAW,
    CLIP_GRIP,
    CLIP_OPEN,
    CLIP_FIST,
    CLIP_CROWDED,
    CLIP_COUNT
} ClipId;

// Null-terminated.
extern const char *const clip_names[];

// Degrees about the bone's pivot, metres, and growth, where 0 is its own size and -1 nothing.
typedef enum Channel {
    CHANNEL_PITCH,
    CHANNEL_YAW,
    CHANNEL_ROLL,
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_Z,
    CHANNEL_GROW,
    CHANNEL_COUNT
} Channel;

typedef struct Bone {
    char name[NAME_SIZE];
    int parent; // always earlier in the list
    int twin;   // on a pair's right bone, the left one
    vec3s pivot;
    vec3s centre, half; // of the box round its own shapes; zero if it has none
    bool all_glows;
} Bone;

// One channel of one bone over a clip's time, from 0 to 1: a wave, or else eased keys.
typedef struct Track {
    int bone;
    Channel channel;
    float amplitude, phase, cycles;
    int key_count;
    float times[MAX_KEYS], values[MAX_KEYS];
} Track;

enum { GAIT_SAMPLES = 48 };

// What is added to one bone at even steps through a gait, to keep a foot planted.
typedef struct Correction {
    int bone;
    Channel turn;
    vec4s samples[GAIT_SAMPLES]; // the channels x, y and z, and then `turn`
} Correction;

typedef struct Clip {
    float length; // in seconds or, for a gait, metres; 0 if the model lacks the clip
    ARRAY(Track) tracks;
    ARRAY(Correction) corrections;
    const struct Animation *animation; // of a skinned model's joints, or null
    float footfall;                    // the time in a gait at which its first foot comes down
    bool sidles;                       // the gait carries it to its right
} Clip;

// What can be fixed to a model. The first four are the model of that name.
typedef enum MountId {
    MOUNT_COLLAR,
    MOUNT_LOAD,
    MOUNT_PLATE,
    MOUNT_LIVERY, // in a player's own colour
    MOUNT_ARMOUR, // the item that a player wears
    MOUNT_LINE,
    MOUNT_GRIP, // a fist, with a handle along its y: on an item or on whoever holds one
    MOUNT_NOCK,
    MOUNT_FLAME,
    MOUNT_JET, // of water, on a move's model
    MOUNT_COUNT
} MountId;

// Null-terminated.
extern const char *const mount_names[];

typedef struct Mount {
    MountId sort;
    int bone;
    mat4s matrix; // from the space of what is fixed there to the model's
} Mount;

typedef struct Model {
    float radius, height;    // of the body that it was drawn for; it is stretched to fit another
    float extent;            // from its origin to its furthest vertex
    vec3s half;              // of the box round it
    float springiness;       // degrees that a blow bends it
    float sway;              // and that the wind does
    float girth;             // the radius of an item's handle, where it is gripped
    char remains[NAME_SIZE]; // the model of its bones, if they are not the usual
    int remains_line;        // of its file
    bool follows_slope;
    bool thrusts;      // a tool that is not swung
    bool is_worn;      // a tool that takes the place of the hand
    bool is_tether;    // a move's, which stretches from whoever performs it
    bool is_loose;     // its bones are stones, which come together and fall apart
    bool all_glows;    // so it casts no shadow
    int head;          // the bone of that name, or 0
    int first_crack;   // of CRACKS bones, or 0
    int crack_corners; // how many of the near level's, at its end, are theirs
    int bone_count;
    Bone bones[MAX_BONES];
    int mount_count;
    Mount mounts[MAX_MOUNTS];
    Clip clips[CLIP_COUNT];
    Triangles triangles[MODEL_DETAILS]; // of a skinned model, only a coarse likeness
    struct Skinned *skinned;            // or null
} Model;

// The clip itself if the model has it, or else the most like it that it has, down to CLIP_IDLE.
ClipId model_nearest_clip(const Model *model, ClipId clip);

// A clip as its file has it, whether or not the game has a use for it.
typedef struct FileClip {
    const char *name; // which lasts as long as the model
    float seconds;
    ClipId clip; // the first that it is played as, or CLIP_COUNT
    const struct Animation *animation;
} FileClip;

// False if the model has no more than `index` of them.
bool model_file_clip(const Model *model, int index, FileClip *found);

// The same, followed by those that the game has made up for it.
bool model_playable_clip(const Model *model, int index, FileClip *found);

// The first of that sort, or null.
const Mount *model_find_mount(const Model *model, MountId sort);

// The next of the same sort, or null.
const Mount *model_next_mount(const Model *model, const Mount *mount);

// NO_BONE if there is none of that name.
int model_find_bone(const Model *model, const char *name);

void model_free(Model *model);
