#include "render/creatures/rubble.h"

#include "render/creatures/animate.h"
#include "render/geometry.h"
#include "sim/read_creature.h"

#define SMALLEST_STONE 0.045f // half its size, over the model's height
#define GRAVITY 13.0f
#define BOUNCE 0.32f // of its speed
#define ROLLING_TIME 1.15f
#define ELONGATED 1.3f
#define LOOSENING_TIME 0.2f // from the first stone to the last
#define DIMMING_TIME 0.25f
#define MAKING_TIME 1.5f
#define LEAST_WAKING_TIME 0.9f
#define FLIGHT_SHARE 0.55f // of the whole, that each stone takes

enum { BOUNCES = 3 };

// One stone, in the world.
typedef struct Stone {
    const Bone *bone;
    mat4s matrix;
    vec3s centre;
    Random random;
} Stone;

// A whole body, at one moment of its falling apart or coming together.
typedef struct Moment {
    Rubble body;
    const Terrain *terrain;
    float time; // seconds since it died, or from 0 to 1 as it comes together
} Moment;

static bool is_stone(const Model *model, const Bone *bone)
{
    return !bone->all_glows && glms_vec3_max(bone->half) > SMALLEST_STONE * model->height;
}

// Turns it about its centre, and puts that somewhere else.
static mat4s displacement(const Stone *stone, vec3s to, vec3s axis, float angle)
{
    return glms_translate(glms_rotate(glms_translate_make(to), angle, axis),
                          glms_vec3_negate(stone->centre));
}

// How far its underside is below its centre, taking it for an ellipsoid.
static float underside(const Bone *bone, mat4s matrix)
{
    return 0.9f * glms_vec3_norm(glms_vec3_mul(
                      bone->half, VEC3(matrix.col[0].y, matrix.col[1].y, matrix.col[2].y)));
}

// One that stands on a floor has that for its ground.
static float ground_at(const Moment *moment, Vec2 point)
{
    const Terrain *terrain = moment->terrain;
    return moment->body.feet.y > terrain_height(terrain, flat(moment->body.feet)) + 0.2f
               ? moment->body.feet.y
               : terrain_height(terrain, point);
}

// Of something that is dropped from that height.
static float bouncing_height(float height, float seconds)
{
    float speed = sqrtf(2 * GRAVITY * positive_part(height));
    if (seconds <= speed / GRAVITY || height <= 0)
        return height > 0 ? height - GRAVITY * square(seconds) / 2 : height * expf(-12 * seconds);
    seconds -= speed / GRAVITY;
    for (int i = 0; i < BOUNCES; i++) {
        speed *= BOUNCE;
        if (seconds < 2 * speed / GRAVITY)
            return speed * seconds - GRAVITY * square(seconds) / 2;
        seconds -= 2 * speed / GRAVITY;
    }
    return 0;
}

static Vec2 outwards(const Moment *moment, Stone *stone)
{
    const Vec2 chance = yaw_direction(random_between(&stone->random, 0, 360));
    return vec2_unit(vec2_along(vec2_sub(flat(stone->centre), flat(moment->body.feet)), chance,
                                0.5f * moment->body.radius));
}

// Near to where it would roll, but a tall stone ends on its side and a slab on its face.
static float resting_angle(const Bone *bone, float rolled)
{
    const float breadth = max_float(bone->half.x, bone->half.z);
    if (bone->half.y > ELONGATED * breadth)
        return PI / 2 + PI * floorf(rolled / PI);
    return breadth > ELONGATED * bone->half.y ? PI * roundf(rolled / PI) : rolled;
}

// The lowest give way first, and the highest go furthest.
static mat4s falling(const Moment *moment, Stone *stone)
{
    const float up = clamp((stone->centre.y - moment->body.feet.y) / moment->body.height, 0, 1);
    const float seconds = positive_part(moment->time - LOOSENING_TIME * up);
    const Vec2 way = vec2_along(outwards(moment, stone), moment->body.push, 0.7f * up);
    const float size = glms_vec3_norm(glms_mat4_mulv3(stone->matrix, stone->bone->half, 0));
    const float reach =
        moment->body.height * mix(0.2f, 0.5f, up) * random_between(&stone->random, 0.6f, 1.2f);
    const float rolled = 2 * smooth_step(-ROLLING_TIME, ROLLING_TIME, seconds) - 1;
    const Vec2 place = vec2_along(flat(stone->centre), way, reach * rolled);
    const vec3s axis = vec2_is_zero(way) ? GLMS_XUP : VEC3(way.z, 0, -way.x);
    const float angle = resting_angle(stone->bone, 1.3f * reach / max_float(size, 0.01f)) *
                        smooth_step(0, 0.8f * ROLLING_TIME, seconds);
    const float start = stone->centre.y - ground_at(moment, flat(stone->centre)) -
                        underside(stone->bone, stone->matrix);
    const float rest =
        ground_at(moment, place) +
        underside(stone->bone, glms_mat4_mul(glms_rotate_make(angle, axis), stone->matrix));
    return displacement(stone, at_height(place, rest + bouncing_height(start, seconds)), axis,
                        angle);
}

// The lowest come first, each on an arc and turning once.
static mat4s flying(const Moment *moment, Stone *stone, vec3s from, float up)
{
    const float start =
        (1 - FLIGHT_SHARE) * clamp(up + random_between(&stone->random, -0.12f, 0.12f), 0, 1);
    const float flown = smooth_step(start, start + FLIGHT_SHARE, moment->time);
    const Vec2 out = outwards(moment, stone);
    const float arc = sinf(PI * flown) * moment->body.height * up;
    const vec3s place = glms_vec3_add(glms_vec3_lerp(from, stone->centre, flown),
                                      VEC3(0.3f * arc * out.x, 0.22f * arc, 0.3f * arc * out.z));
    const vec3s axis = VEC3(out.z, 0.4f, -out.x);
    return displacement(stone, place, axis, 2 * PI * (flown - 1));
}

// Where it lies before the body is made.
static vec3s strewn(const Moment *moment, Stone *stone, int index)
{
    const Vec2 place =
        vec2_along(flat(moment->body.feet), yaw_direction(GOLDEN_ANGLE * (float)index),
                   0.16f * moment->body.height * sqrtf((float)index));
    return at_height(place, ground_at(moment, place) + underside(stone->bone, stone->matrix));
}

static bool lies_in_a_heap(const Kind *kind, const Model *model, StateId state)
{
    return state_traits(kind, state) & TRAIT_SLEEPS &&
           model_nearest_clip(model, animate_state_clip(kind, state)) == CLIP_REST;
}

// From 0 as it wakes from a heap, to 1 or more.
static float share_woken(const View *view, Entity creature, const Model *model)
{
    const Kind *kind = kind_of(view->world, creature);
    const float lasts = max_float(kind->pursuit.wake_time, LEAST_WAKING_TIME);
    if (view_seconds_since(view, GET(view->world, Machine, creature)->entered) >= lasts)
        return 1;
    const Decisions decisions = decisions_of(view->world, creature);
    for (const Decision *it = decisions.items; it < decisions.items + decisions.count; it++)
        if (it->from != it->to && lies_in_a_heap(kind, model, it->from))
            return view_seconds_since(view, it->tick) / lasts;
    return 1;
}

// What was there when the world began was not made.
static float share_made(const View *view, const Animator *animator)
{
    return animator && animator->made_at > 0
               ? view_seconds_since(view, animator->made_at) / MAKING_TIME
               : 1;
}

Rubble rubble_of(const View *view, Entity creature, const Looks *looks, const Model *model)
{
    const Kind *kind = kind_of(view->world, creature);
    const LastBlow *blow = FIND(view->world, LastBlow, creature);
    const vec3s feet = raised(looks->position, looks->sunk);
    return (Rubble){.model = model,
                    .seed = creature.id,
                    .feet = feet,
                    .radius = kind->radius,
                    .height = kind->height,
                    .push =
                        blow ? vec2_unit(vec2_sub(flat(feet), blow->struck_from)) : (Vec2){0, 0}};
}

static Stone stone_of(const Moment *moment, const mat4s *bones, int index)
{
    const Bone *bone = &moment->body.model->bones[index];
    return (Stone){.bone = bone,
                   .matrix = bones[index],
                   .centre = glms_mat4_mulv3(bones[index], bone->centre, 1),
                   .random = random_stream(moment->body.seed, (uint64_t)index)};
}

// What is no stone goes with its parent.
static void apply_moves(const Model *model, mat4s *moves, float glow, mat4s *bones)
{
    for (int i = 0; i < model->bone_count; i++) {
        const Bone *bone = &model->bones[i];
        if (!is_stone(model, bone))
            moves[i] = i > 0 ? moves[bone->parent] : GLMS_MAT4_IDENTITY;
        bones[i] = glms_mat4_mul(moves[i], bones[i]);
        if (bone->all_glows)
            bones[i] = glms_translate(glms_scale_uni(glms_translate(bones[i], bone->pivot), glow),
                                      glms_vec3_negate(bone->pivot));
    }
}

void rubble_fall(const Rubble *rubble, const Terrain *terrain, float seconds, mat4s *bones)
{
    const Moment moment = {.body = *rubble, .terrain = terrain, .time = seconds};
    mat4s moves[MAX_BONES];
    for (int i = 0; i < rubble->model->bone_count; i++) {
        Stone stone = stone_of(&moment, bones, i);
        moves[i] = falling(&moment, &stone);
    }
    apply_moves(rubble->model, moves, smooth_step(DIMMING_TIME, 0, seconds), bones);
}

// `heap` is where its bones lay as it slept, or null if it is new.
static void come_together(const Moment *moment, const mat4s *heap, mat4s *bones)
{
    const Model *model = moment->body.model;
    mat4s moves[MAX_BONES];
    for (int i = 0; i < model->bone_count; i++) {
        Stone stone = stone_of(moment, bones, i);
        const vec3s centre = stone.bone->centre;
        moves[i] = flying(moment, &stone,
                          heap ? glms_mat4_mulv3(heap[i], centre, 1) : strewn(moment, &stone, i),
                          centre.y / model->height);
    }
    apply_moves(model, moves, smooth_step(0.7f, 1, moment->time), bones);
}

static void raise_bones(const Model *model, float height, mat4s *bones)
{
    for (int i = 0; i < model->bone_count; i++)
        bones[i].col[3].y += height;
}

void rubble_move(const View *view, Entity creature, const Looks *looks, const Pose *pose,
                 mat4s placement, mat4s *bones)
{
    const World *world = view->world;
    const Model *model = pose->model;
    if (!model->is_loose || pose->bone_count == 1 || !HAS(world, Mind, creature))
        return;
    const Tick died_at = GET(world, Health, creature)->died_at;
    if (died_at != NEVER) {
        const Rubble rubble = rubble_of(view, creature, looks, model);
        raise_bones(model, looks->sunk, bones);
        rubble_fall(&rubble, world->terrain, view_seconds_since(view, died_at), bones);
        raise_bones(model, -looks->sunk, bones);
        return;
    }
    const float woken = share_woken(view, creature, model);
    const float formed = woken < 1 ? woken : share_made(view, looks->animator);
    if (formed >= 1 ||
        lies_in_a_heap(kind_of(world, creature), model, GET(world, Machine, creature)->state))
        return;
    mat4s heap[MAX_BONES];
    if (woken < 1) {
        Pose asleep;
        pose_begin(&asleep, model, pose->bone_count);
        pose_add(&asleep, CLIP_REST, 0, 1);
        pose_matrices(&asleep, placement, heap);
    }
    const Moment moment = {
        .body = rubble_of(view, creature, looks, model), .terrain = world->terrain, .time = formed};
    come_together(&moment, woken < 1 ? heap : NULL, bones);
}
