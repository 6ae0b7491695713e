#include "render/model/foot_planting.h"

#include "render/model/pose.h"

#define HIGHEST_FOOT 0.07f     // of the model's height, as it is drawn
#define LEAST_OFF_CENTRE 0.08f // of its radius; a tail is no leg
#define LEAST_STANCE 0.12f     // of a cycle
#define MOST_STANCE 0.62f
#define HANDOVER 0.1f   // of a cycle, over which a leg takes the body's weight
#define MOST_TURN 30.0f // degrees that a leg is turned from where the clip has it
// Of a leg's length:
#define SOLE_DEPTH 0.06f
#define ANKLE_HEIGHT 0.4f
#define STEP_HEIGHT 0.13f

#define BODY_SHARE 0.75f // of the way down to the ground that the body goes, and not the leg
#define HEIGHT_COST 4.0f // of a foot in the air, against one that is not going back

enum { MAX_LEGS = 8, MAX_FOOT_POINTS = 64 };

typedef struct Leg {
    int hip, foot; // bones
    Channel turn;  // of the hip, that swings it
    float length;
    vec3s sole;
    int point_count;
    vec3s points[MAX_FOOT_POINTS]; // of the foot, any of which may be the lowest
    // Where the sole is, and then should be, with the height of the foot's lowest point.
    vec3s path[GAIT_SAMPLES];
    vec3s ahead[GAIT_SAMPLES]; // in the space of what the hip hangs from
    int lands, stance;         // the sample at which it comes down, and for how many
} Leg;

typedef struct Walker {
    Model *model;
    ClipId gait;
    vec3s ahead;
    int leg_count;
    Leg legs[MAX_LEGS];
} Walker;

static float time_of(int sample)
{
    return (float)sample / GAIT_SAMPLES;
}

// The top of the limb that a bone is part of, or NO_BONE if it is on the model's midline.
static int hip_of(const Model *model, int bone)
{
    int hip = NO_BONE;
    for (; bone > 0 && fabsf(model->bones[bone].pivot.x) > LEAST_OFF_CENTRE * model->radius;
         bone = model->bones[bone].parent)
        hip = bone;
    return hip;
}

static float lowest_of(const Bone *bone)
{
    return bone->half.y > 0 ? bone->centre.y - bone->half.y : INFINITY;
}

// The channel in which a clip turns a bone furthest, or CHANNEL_COUNT.
static Channel widest_turn(const Clip *clip, int bone)
{
    Channel turn = CHANNEL_COUNT;
    float widest = 0;
    ARRAY_EACH (const Track, track, clip->tracks) {
        float width = track->cycles != 0 ? fabsf(track->amplitude) : 0;
        for (int i = 1; i < track->key_count; i++)
            width = max_float(width, fabsf(track->values[i] - track->values[0]));
        if (track->bone == bone && track->channel <= CHANNEL_ROLL && width > widest) {
            widest = width;
            turn = track->channel;
        }
    }
    return turn;
}

static void add_point(Leg *leg, vec3s point)
{
    for (int i = 0; i < leg->point_count; i++)
        if (glms_vec3_eqv(leg->points[i], point))
            return;
    if (leg->point_count < MAX_FOOT_POINTS)
        leg->points[leg->point_count++] = point;
}

static void add_points(const Model *model, Leg *leg, float depth)
{
    const float top = lowest_of(&model->bones[leg->foot]) + depth * leg->length;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR])
        if (vertex->bone == leg->foot && vertex->position.y <= top)
            add_point(leg, vertex->position);
}

static void find_legs(Walker *walker)
{
    const Model *model = walker->model;
    for (int hip = 1; hip < model->bone_count && walker->leg_count < MAX_LEGS; hip++) {
        const Channel turn = widest_turn(&model->clips[walker->gait], hip);
        if (turn == CHANNEL_COUNT || hip_of(model, hip) != hip)
            continue;
        int foot = hip;
        for (int bone = hip + 1; bone < model->bone_count; bone++)
            if (hip_of(model, bone) == hip &&
                lowest_of(&model->bones[bone]) < lowest_of(&model->bones[foot]))
                foot = bone;
        const float highest = HIGHEST_FOOT * model->height;
        if (lowest_of(&model->bones[foot]) > highest || model->bones[hip].pivot.y < highest)
            continue;
        Leg *leg = &walker->legs[walker->leg_count];
        *leg = (Leg){.hip = hip, .foot = foot, .turn = turn, .length = model->bones[hip].pivot.y};
        add_points(model, leg, SOLE_DEPTH);
        for (int i = 0; i < leg->point_count; i++)
            leg->sole = glms_vec3_muladds(leg->points[i], 1 / (float)leg->point_count, leg->sole);
        add_points(model, leg, ANKLE_HEIGHT);
        walker->leg_count += leg->point_count > 0;
    }
}

static vec3s lowest_point(const Leg *leg, const mat4s *foot)
{
    const vec3s up = VEC3(foot->col[0].y, foot->col[1].y, foot->col[2].y);
    vec3s lowest = leg->points[0];
    for (const vec3s *point = leg->points; point < leg->points + leg->point_count; point++)
        lowest = glms_vec3_dot(up, *point) < glms_vec3_dot(up, lowest) ? *point : lowest;
    return lowest;
}

static vec3s place_of_foot(const Leg *leg, const mat4s *bones)
{
    const mat4s *foot = &bones[leg->foot];
    return at_height(flat(glms_mat4_mulv3(*foot, leg->sole, 1)),
                     glms_mat4_mulv3(*foot, lowest_point(leg, foot), 1).y);
}

static void pose_at(const Walker *walker, int sample, Pose *pose, mat4s *bones)
{
    pose_begin(pose, walker->model, walker->model->bone_count);
    pose_add(pose, walker->gait, time_of(sample), 1);
    pose_matrices(pose, GLMS_MAT4_IDENTITY, bones);
}

static void trace_paths(Walker *walker)
{
    for (int sample = 0; sample < GAIT_SAMPLES; sample++) {
        Pose pose;
        mat4s bones[MAX_BONES];
        pose_at(walker, sample, &pose, bones);
        for (Leg *leg = walker->legs; leg < walker->legs + walker->leg_count; leg++)
            leg->path[sample] = place_of_foot(leg, bones);
    }
}

static float sweep_of(const Leg *leg, vec3s direction)
{
    float least = INFINITY;
    float most = -INFINITY;
    for (int sample = 0; sample < GAIT_SAMPLES; sample++) {
        least = min_float(least, glms_vec3_dot(leg->path[sample], direction));
        most = max_float(most, glms_vec3_dot(leg->path[sample], direction));
    }
    return most - least;
}

// It is down for as long as its swing keeps up with the ground, when it is lowest and going back.
static void find_stance(const Walker *walker, Leg *leg)
{
    const float length = walker->model->clips[walker->gait].length;
    const float share = clamp(sweep_of(leg, walker->ahead) / length, LEAST_STANCE, MOST_STANCE);
    leg->stance = (int)lrintf(share * GAIT_SAMPLES);
    float least_cost = INFINITY;
    for (int first = 0; first < GAIT_SAMPLES; first++) {
        const vec3s moved =
            glms_vec3_sub(leg->path[(first + leg->stance) % GAIT_SAMPLES], leg->path[first]);
        float cost = glms_vec3_dot(moved, walker->ahead) / (share * length);
        for (int i = 0; i <= leg->stance; i++)
            cost += HEIGHT_COST * positive_part(leg->path[(first + i) % GAIT_SAMPLES].y) /
                    (leg->length * (float)(leg->stance + 1));
        if (cost < least_cost) {
            least_cost = cost;
            leg->lands = first;
        }
    }
}

// Replaces its path by the one that it should take, and notes how far it must come down for that.
static void plan_path(const Walker *walker, Leg *leg, float *drops, float *weights)
{
    find_stance(walker, leg);
    const int first = leg->lands;
    const int down = leg->stance;
    const float step = walker->model->clips[walker->gait].length / GAIT_SAMPLES;
    vec3s middle = {0};
    for (int i = 0; i <= down; i++)
        middle =
            glms_vec3_muladds(leg->path[(first + i) % GAIT_SAMPLES], 1 / (float)(down + 1), middle);
    middle.y = 0;
    const vec3s landing = glms_vec3_muladds(walker->ahead, step * (float)down / 2, middle);
    const vec3s leaving = glms_vec3_muladds(walker->ahead, -step * (float)down, landing);
    const vec3s to_land = glms_vec3_sub(landing, leg->path[first]);
    const vec3s to_leave = glms_vec3_sub(leaving, leg->path[(first + down) % GAIT_SAMPLES]);
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        const int sample = (first + i) % GAIT_SAMPLES;
        const float swung = positive_part((float)(i - down) / (float)(GAIT_SAMPLES - down));
        const float weight =
            smooth_step(HANDOVER, 0, min_float(swung, 1 - swung) * (1 - time_of(down)));
        vec3s *place = &leg->path[sample];
        drops[sample] += weight * (i <= down ? place->y : swung < 0.5f ? -to_leave.y : -to_land.y);
        weights[sample] += weight;
        if (i <= down) {
            *place = glms_vec3_muladds(walker->ahead, -step * (float)i, landing);
            continue;
        }
        const float own_height = place->y;
        *place = glms_vec3_add(*place, glms_vec3_lerp(to_leave, to_land, swung));
        place->y = max_float(mix(own_height, place->y, weight),
                             STEP_HEIGHT * leg->length * sqrtf(sinf(PI * swung)));
    }
}

// The body rides on the legs that are down.
static void lower_body(Clip *clip, const float *drops, const float *weights)
{
    enum { BLUR = 2 };
    Correction body = {.bone = 0};
    for (int sample = 0; sample < GAIT_SAMPLES; sample++)
        for (int i = -BLUR; i <= BLUR; i++) {
            const int near = (sample + i + GAIT_SAMPLES) % GAIT_SAMPLES;
            body.samples[sample].y -=
                BODY_SHARE * drops[near] / max_float(weights[near], 1) / (2 * BLUR + 1);
        }
    ARRAY_PUSH(clip->corrections, body);
}

// Each leg is turned at the hip as far as that helps, by a step of Newton's method, and then
// shifted the rest of the way.
static void reach_for_paths(Walker *walker, int sample, Correction *corrections)
{
    Leg *legs = walker->legs;
    Pose pose;
    mat4s bones[MAX_BONES];
    mat4s nudged[MAX_BONES];
    pose_at(walker, sample, &pose, bones);
    for (int i = 0; i < walker->leg_count; i++)
        pose.channels[legs[i].hip][legs[i].turn] += 1;
    pose_matrices(&pose, GLMS_MAT4_IDENTITY, nudged);
    for (int i = 0; i < walker->leg_count; i++) {
        const vec3s place = place_of_foot(&legs[i], bones);
        const float gain =
            glms_vec3_dot(glms_vec3_sub(place_of_foot(&legs[i], nudged), place), walker->ahead);
        const float miss = glms_vec3_dot(glms_vec3_sub(legs[i].path[sample], place), walker->ahead);
        const float damping = square(glm_rad(0.3f) * legs[i].length);
        const float turn = clamp(miss * gain / (square(gain) + damping), -MOST_TURN, MOST_TURN);
        corrections[i].samples[sample].w = turn;
        pose.channels[legs[i].hip][legs[i].turn] += turn - 1;
    }
    pose_matrices(&pose, GLMS_MAT4_IDENTITY, bones);
    for (int i = 0; i < walker->leg_count; i++) {
        const mat4s parent = bones[walker->model->bones[legs[i].hip].parent];
        const vec3s shift =
            glms_mat4_mulv3(glms_mat4_transpose(parent),
                            glms_vec3_sub(legs[i].path[sample], place_of_foot(&legs[i], bones)), 0);
        legs[i].ahead[sample] = glms_mat4_mulv3(glms_mat4_transpose(parent), walker->ahead, 0);
        vec4s *correction = &corrections[i].samples[sample];
        *correction = (vec4s){{shift.x, shift.y, -shift.z, correction->w}};
    }
}

// A foot rolls from heel to toe, and it is the part that touches which must keep still. What that
// takes is given back as it swings.
static void roll_foot(const Walker *walker, const Leg *leg, Correction *correction)
{
    const float step = walker->model->clips[walker->gait].length / GAIT_SAMPLES;
    float slipped[GAIT_SAMPLES] = {0};
    Pose pose;
    mat4s bones[MAX_BONES];
    pose_at(walker, leg->lands, &pose, bones);
    for (int i = 1; i <= leg->stance; i++) {
        const mat4s before = bones[leg->foot];
        pose_at(walker, (leg->lands + i) % GAIT_SAMPLES, &pose, bones);
        const vec3s point = lowest_point(leg, &bones[leg->foot]);
        const vec3s moved = glms_vec3_sub(glms_mat4_mulv3(bones[leg->foot], point, 1),
                                          glms_mat4_mulv3(before, point, 1));
        slipped[i] = slipped[i - 1] + glms_vec3_dot(moved, walker->ahead) + step;
    }
    const float total = slipped[leg->stance];
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        const int sample = (leg->lands + i) % GAIT_SAMPLES;
        const float slip = i <= leg->stance ? slipped[i]
                                            : total * (float)(GAIT_SAMPLES - i) /
                                                  (float)(GAIT_SAMPLES - leg->stance);
        const vec3s shift = leg->ahead[sample];
        correction->samples[sample] =
            glms_vec4_muladds((vec4s){{shift.x, shift.y, -shift.z, 0}}, total / 2 - slip,
                              correction->samples[sample]);
    }
}

void foot_planting_fit(Model *model, ClipId gait)
{
    Clip *clip = &model->clips[gait];
    if (clip->tracks.count == 0)
        return;
    Walker walker = {.model = model, .gait = gait};
    find_legs(&walker);
    if (walker.leg_count == 0)
        return;
    trace_paths(&walker);
    clip->sidles = sweep_of(walker.legs, GLMS_XUP) > 2 * sweep_of(walker.legs, GLMS_ZUP);
    walker.ahead = clip->sidles ? VEC3(1, 0, 0) : VEC3(0, 0, -1);
    float drops[GAIT_SAMPLES] = {0};
    float weights[GAIT_SAMPLES] = {0};
    Correction corrections[MAX_LEGS];
    for (int i = 0; i < walker.leg_count; i++) {
        plan_path(&walker, &walker.legs[i], drops, weights);
        corrections[i] = (Correction){.bone = walker.legs[i].hip, .turn = walker.legs[i].turn};
    }
    lower_body(clip, drops, weights);
    for (int sample = 0; sample < GAIT_SAMPLES; sample++)
        reach_for_paths(&walker, sample, corrections);
    for (int i = 0; i < walker.leg_count; i++)
        ARRAY_PUSH(clip->corrections, corrections[i]);
    for (int i = 0; i < walker.leg_count; i++)
        roll_foot(&walker, &walker.legs[i], &clip->corrections.items[1 + i]);
    clip->footfall = time_of(walker.legs[0].lands);
}
