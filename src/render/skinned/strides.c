#include "render/skinned/strides.h"

#include "render/skinned/skinned.h"

#define SOLE 0.04f       // of its height: what is this near its lowest point is on the ground
#define LEAST_STEP 0.15f // a gait that moves its feet less is no stride

// Of a model that is about 1 tall. A shorter stride would be a blur.
#define SHORTEST_WALK 0.7f
#define SHORTEST_RUN 1.6f
#define USUAL_WALK 1.1f
#define RUN_TO_WALK 2.0f
#define LONGEST_STRIDE 6.0f

enum { SAMPLES = 24 };

static const SkinnedMesh *coarsest(const Skinned *skinned)
{
    return &skinned->levels[skinned->level_count - 1];
}

static vec3s *positions_at(const Skinned *skinned, const Animation *animation, float time)
{
    mat4s palette[MAX_BINDINGS];
    skeleton_pose_at(&skinned->skeleton, animation, time, palette);
    return skinned_positions(coarsest(skinned), palette);
}

static void measure_travel(const Skinned *skinned, Animation *animation)
{
    const int count = coarsest(skinned)->vertices.count;
    vec3s *first = positions_at(skinned, animation, 0);
    vec3s *last = positions_at(skinned, animation, 1);
    Vec2 travel = {0, 0};
    for (int i = 0; i < count; i++)
        travel = vec2_along(travel, vec2_sub(flat(last[i]), flat(first[i])), 1 / (float)count);
    if (isfinite(vec2_length(travel)))
        animation->travel = at_height(travel, 0);
    free(first);
    free(last);
}

// How fast what is lowest goes backwards is how fast the ground does. 0 if nothing does.
static float stride_of(const Model *model, const Animation *animation)
{
    const Skinned *skinned = model->skinned;
    const int count = coarsest(skinned)->vertices.count;
    float pushed = 0;
    float pushes = 0;
    vec3s *before = positions_at(skinned, animation, 0);
    for (int sample = 1; sample <= SAMPLES; sample++) {
        vec3s *now = positions_at(skinned, animation, (float)sample / SAMPLES);
        float lowest = INFINITY;
        for (int i = 0; i < count; i++)
            lowest = min_float(lowest, now[i].y);
        for (int i = 0; i < count; i++)
            if (now[i].y < lowest + SOLE * model->height && now[i].z > before[i].z) {
                pushed += now[i].z - before[i].z;
                pushes++;
            }
        free(before);
        before = now;
    }
    free(before);
    return SAMPLES * pushed / max_float(pushes, 1);
}

static void measure_gait(const Model *model, Clip *gait, float shortest, float usual)
{
    if (!gait->animation)
        return;
    const float stride = stride_of(model, gait->animation);
    gait->length = stride > LEAST_STEP ? clamp(stride, shortest, LONGEST_STRIDE) : usual;
}

void strides_measure(Model *model)
{
    Clip *walk = &model->clips[CLIP_WALK];
    Clip *run = &model->clips[CLIP_RUN];
    ARRAY_EACH (Animation, animation, model->skinned->skeleton.animations) {
        bool is_played = false;
        for (Clip *clip = model->clips; clip < model->clips + CLIP_COUNT; clip++)
            if (clip->animation == animation) {
                clip->length = animation->seconds;
                is_played = true;
            }
        if (is_played && animation != model->clips[CLIP_DIE].animation)
            measure_travel(model->skinned, animation);
    }
    measure_gait(model, walk, SHORTEST_WALK, USUAL_WALK);
    measure_gait(model, run, SHORTEST_RUN, RUN_TO_WALK * USUAL_WALK);
    if (walk->animation && !run->animation)
        *run = (Clip){.length = RUN_TO_WALK * walk->length, .animation = walk->animation};
    else if (run->animation && !walk->animation)
        *walk = (Clip){.length = run->length / RUN_TO_WALK, .animation = run->animation};
}
