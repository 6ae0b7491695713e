#include "render/model/model.h"

const char *const mount_names[] = {"collar", "load",  "plate", "line", "grip",
                                   "nock",   "flame", "jet",   NULL};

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
}
