#include "render/model/model.h"

#include "render/skinned/skinned.h"

const char *const clip_names[CLIP_COUNT + 1] = {
    "idle", "eat",    "peek",  "rest", "stalk", "alert",  "drink",  "sleep",
    "sit",  "threat", "howl",  "fly",  "play",  "shrug",  "wave",   "reel",
    "slam", "sweep",  "cast",  "walk", "run",   "attack", "flinch", "die",
    "jump", "swim",   "block", "draw", "grip",  "open",   "fist",   "crowded"};

const char *const mount_names[] = {"collar", "load", "plate", "livery", "armour", "line",
                                   "grip",   "nock", "flame", "jet",    NULL};

ClipId model_nearest_clip(const Model *model, ClipId clip)
{
    // Those that are left out have CLIP_IDLE.
    static const ClipId stand_ins[CLIP_COUNT] = {
        [CLIP_DRINK] = CLIP_EAT,    [CLIP_SLEEP] = CLIP_REST,  [CLIP_SIT] = CLIP_REST,
        [CLIP_THREAT] = CLIP_ALERT, [CLIP_HOWL] = CLIP_PEEK,   [CLIP_FLY] = CLIP_RUN,
        [CLIP_RUN] = CLIP_WALK,     [CLIP_PLAY] = CLIP_PEEK,   [CLIP_SHRUG] = CLIP_PEEK,
        [CLIP_WAVE] = CLIP_PEEK,    [CLIP_SLAM] = CLIP_THREAT, [CLIP_SWEEP] = CLIP_SLAM,
        [CLIP_CAST] = CLIP_THREAT};
    while (clip != CLIP_IDLE && model->clips[clip].length <= 0)
        clip = stand_ins[clip];
    return clip;
}

static bool skinned_file_clip(const Model *model, int index, FileClip *found)
{
    if (index < 0 || index >= model->skinned->skeleton.animations.count)
        return false;
    const Animation *animation = &model->skinned->skeleton.animations.items[index];
    *found = (FileClip){animation->name, animation->seconds, CLIP_IDLE, animation};
    while (found->clip < CLIP_COUNT && model->clips[found->clip].animation != animation)
        found->clip++;
    return true;
}

// Those that are made of tracks. A gait's length is in metres, so it is given a second.
static bool keyed_clip(const Model *model, int index, FileClip *found)
{
    for (ClipId clip = 0; clip < CLIP_COUNT; clip++)
        if (model->clips[clip].length > 0 && !model->clips[clip].animation && index-- == 0) {
            const bool is_gait = clip == CLIP_WALK || clip == CLIP_RUN;
            *found =
                (FileClip){clip_names[clip], is_gait ? 1 : model->clips[clip].length, clip, NULL};
            return true;
        }
    return false;
}

bool model_file_clip(const Model *model, int index, FileClip *found)
{
    return model->skinned ? skinned_file_clip(model, index, found)
                          : keyed_clip(model, index, found);
}

bool model_playable_clip(const Model *model, int index, FileClip *found)
{
    return model_file_clip(model, index, found) ||
           (model->skinned &&
            keyed_clip(model, index - model->skinned->skeleton.animations.count, found));
}

static const Mount *mount_from(const Model *model, const Mount *first, MountId sort)
{
    for (const Mount *mount = first; mount < model->mounts + model->mount_count; mount++)
        if (mount->sort == sort)
            return mount;
    return NULL;
}

const Mount *model_find_mount(const Model *model, MountId sort)
{
    return mount_from(model, model->mounts, sort);
}

const Mount *model_next_mount(const Model *model, const Mount *mount)
{
    return mount_from(model, mount + 1, mount->sort);
}

int model_find_bone(const Model *model, const char *name)
{
    for (int bone = 0; bone < model->bone_count; bone++)
        if (name_equal(model->bones[bone].name, name))
            return bone;
    return NO_BONE;
}

void model_free(Model *model)
{
    for (int i = 0; i < CLIP_COUNT; i++) {
        ARRAY_FREE(model->clips[i].tracks);
        ARRAY_FREE(model->clips[i].corrections);
    }
    for (int i = 0; i < MODEL_DETAILS; i++)
        ARRAY_FREE(model->triangles[i]);
    skinned_free(model->skinned);
    model->skinned = NULL;
}
