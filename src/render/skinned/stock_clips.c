#include "render/skinned/stock_clips.h"

#define BREATH_TIME 3.2f
#define LYING_CLEARANCE 0.02f // so that a flat thing is not lost in the ground

// Distances are for a model that is about 1 tall, as each is once it has been fitted.
typedef struct StockTrack {
    ClipId clip;
    Track track;
} StockTrack;

// clang-format off
#define WAVE(which, size, count) {.channel = CHANNEL_##which, .amplitude = (size), .cycles = (count)}
#define KEYS(which, count) .channel = CHANNEL_##which, .key_count = (count)

static const StockTrack stock_tracks[] = {
    {CLIP_IDLE,   WAVE(GROW, 0.012f, 1)},
    {CLIP_WALK,   WAVE(ROLL, 5, 1)},
    {CLIP_WALK,   {KEYS(Y, 5), .times = {0, 0.25f, 0.5f, 0.75f, 1}, .values = {0, 0.07f, 0, 0.07f, 0}}},
    {CLIP_RUN,    WAVE(PITCH, 8, 1)},
    {CLIP_RUN,    {KEYS(Y, 3), .times = {0, 0.4f, 0.9f}, .values = {0, 0.2f, 0}}},
    {CLIP_ATTACK, {KEYS(Z, 4), .times = {0, 0.38f, 0.5f, 1}, .values = {0, -0.15f, 0.45f, 0}}},
    {CLIP_ATTACK, {KEYS(PITCH, 4), .times = {0, 0.36f, 0.52f, 1}, .values = {0, 16, -14, 0}}},
    {CLIP_ATTACK, {KEYS(Y, 3), .times = {0, 0.42f, 0.8f}, .values = {0, 0.14f, 0}}},
    {CLIP_FLINCH, {KEYS(Y, 3), .times = {0, 0.3f, 1}, .values = {0, 0.12f, 0}}},
    {CLIP_FLINCH, {KEYS(ROLL, 3), .times = {0, 0.3f, 1}, .values = {0, 12, 0}}},
};
// clang-format on

// In seconds or, for a gait, metres.
static const float stock_lengths[CLIP_COUNT] = {
    [CLIP_IDLE] = BREATH_TIME, [CLIP_WALK] = 1.1f,    [CLIP_RUN] = 2.2f,
    [CLIP_ATTACK] = 1,         [CLIP_FLINCH] = 0.35f, [CLIP_DIE] = 0.7f};

static void hold(Clip *clip, int bone, Channel channel, float value)
{
    ARRAY_PUSH(clip->tracks,
               (Track){.bone = bone, .channel = channel, .key_count = 1, .values = {value}});
}

// It comes to lie on its thinnest side, and on its back if that is its underside.
static void add_topple(const Model *model, Clip *clip)
{
    const vec3s half = model->half;
    const float thinnest = min_float(half.x, half.z);
    const bool flips = thinnest > 1.3f * half.y;
    const float turn = flips ? 180 : 90;
    const float drop = LYING_CLEARANCE + (flips ? 0 : 0.9f * thinnest - half.y);
    ARRAY_PUSH(clip->tracks, (Track){.channel = half.x <= half.z ? CHANNEL_ROLL : CHANNEL_PITCH,
                                     .key_count = 4,
                                     .times = {0, 0.6f, 0.8f, 1},
                                     .values = {0, turn + 6, turn - 5, turn}});
    ARRAY_PUSH(clip->tracks, (Track){KEYS(Y, 3), .times = {0, 0.25f, 0.6f},
                                     .values = {0, flips ? thinnest : 0.1f, drop}});
}

// A posture that is its idle, and something more. Null if it has its own.
static Clip *borrow_idle(Model *model, ClipId id)
{
    Clip *clip = &model->clips[id];
    if (clip->animation)
        return NULL;
    clip->animation = model->clips[CLIP_IDLE].animation;
    clip->length = model->clips[CLIP_IDLE].length;
    return clip;
}

static void add_grazing(const Model *model, Clip *clip)
{
    const float nods = max_float(roundf(2 * clip->length), 1);
    hold(clip, 0, CHANNEL_PITCH, -9);
    if (model->head > 0)
        hold(clip, model->head, CHANNEL_PITCH, -30);
    ARRAY_PUSH(clip->tracks, (Track){.bone = model->head,
                                     .channel = CHANNEL_PITCH,
                                     .amplitude = model->head > 0 ? 5 : 2,
                                     .cycles = nods});
}

// What goes on all fours is let down until its legs are out of sight.
static void add_lying(const Model *model, Clip *clip)
{
    if (model->follows_slope)
        hold(clip, 0, CHANNEL_Y, -0.3f * model->height);
    if (model->head > 0)
        hold(clip, model->head, CHANNEL_PITCH, -22);
}

void stock_clips_add(Model *model)
{
    Clip *clips = model->clips;
    for (const StockTrack *stock = stock_tracks; stock < stock_tracks + COUNT_OF(stock_tracks);
         stock++)
        if (!clips[stock->clip].animation)
            ARRAY_PUSH(clips[stock->clip].tracks, stock->track);
    for (ClipId clip = 0; clip < CLIP_COUNT; clip++)
        if (!clips[clip].animation)
            clips[clip].length = stock_lengths[clip];
    if (!clips[CLIP_DIE].animation)
        add_topple(model, &clips[CLIP_DIE]);
    Clip *eat = borrow_idle(model, CLIP_EAT);
    if (eat)
        add_grazing(model, eat);
    Clip *rest = borrow_idle(model, CLIP_REST);
    if (rest)
        add_lying(model, rest);
}
