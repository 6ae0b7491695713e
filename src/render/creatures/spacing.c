#include "render/creatures/spacing.h"

#include "sim/read_creature.h"

#define FURTHEST_SPACED 26.0f
#define FADING_DISTANCE 6.0f
#define LEEWAY 0.75f          // of its radius
#define SPRAWL 1.25f          // of a sleeper, over its outline as it stands
#define SLEEPERS_LEEWAY 0.97f // of its radius
#define MOST_TURN 40.0f
#define FIGHTERS_TURN 18.0f
#define TOO_FAST_TO_TURN 1.5f // metres a second, at which it would be seen to sidle
#define TURNING_SHARE 0.5f    // of an overlap at its very end
#define SOLIDITY 0.92f        // of an outline, whose tips may overlap
#define EYE_SLACK 1.0f        // how far it can move before the nearest are chosen again
#define FULL_PRESS 0.4f       // of its width, by which it overlaps

enum { ROUNDS = 6 };

static const Outline *find_outline(const Spacing *spacing, KindId kind)
{
    for (int i = 0; i < min_int(spacing->outline_count, MOST_OUTLINES); i++)
        if (spacing->outlines[i].kind == kind)
            return &spacing->outlines[i];
    return NULL;
}

// One that is lying down sprawls.
static Spaced measure(const Spacing *spacing, const World *world, Entity creature, float distance)
{
    const Body *body = GET(world, Body, creature);
    const Kind *kind = kind_of_body(world, body);
    const Outline *outline = find_outline(spacing, body->kind);
    const float length = kind->radius * (outline ? outline->length : 1);
    const float width = kind->radius * max_float(outline ? outline->width : 1, 1);
    const bool sleeps = traits_of(world, creature) & TRAIT_SLEEPS;
    const float sprawl = SPRAWL * max_float(width, length);
    const float nearness =
        smooth_step(FURTHEST_SPACED, FURTHEST_SPACED - FADING_DISTANCE, sqrtf(distance));
    const float most_turn = traits_of(world, creature) & TRAIT_ENGAGED ? FIGHTERS_TURN : MOST_TURN;
    const float speed = vec2_length(flat(GET(world, Motion, creature)->velocity));
    return (Spaced){.id = creature.id,
                    .distance = distance,
                    .feet = body->position,
                    .yaw = body->yaw,
                    .ahead = yaw_direction(body->yaw),
                    .width = sleeps ? SPRAWL * width : width,
                    .length = sleeps ? sprawl : length,
                    .height = kind->height,
                    .leeway = nearness * (sleeps ? SLEEPERS_LEEWAY : LEEWAY) * kind->radius,
                    .most_turn = length > width ? most_turn * nearness *
                                                      smooth_step(TOO_FAST_TO_TURN, 0, speed)
                                                : 0};
}

static Spaced *furthest_of(Spacing *spacing)
{
    Spaced *furthest = spacing->spaced;
    for (Spaced *it = spacing->spaced; it < spacing->spaced + spacing->count; it++)
        furthest = it->distance > furthest->distance ? it : furthest;
    return furthest;
}

static void choose_nearest(Spacing *spacing, const View *view)
{
    const World *world = view->world;
    float limit = square(FURTHEST_SPACED);
    spacing->count = 0;
    for (int row = 0; row < creature_count(world); row++) {
        const float distance = glms_vec3_distance2(ROW(world, Body, row)->position, view->eye);
        const Entity creature = creature_in_row(world, row);
        if (distance >= limit || !is_alive(world, creature) || HAS(world, Aloft, creature))
            continue;
        Spaced *slot = spacing->count < MOST_SPACED ? &spacing->spaced[spacing->count++]
                                                    : furthest_of(spacing);
        *slot = measure(spacing, world, creature, distance);
        if (spacing->count == MOST_SPACED)
            limit = furthest_of(spacing)->distance;
    }
}

// An outline is all that is within its lesser half of a line: this is from its middle to one end.
static Vec2 spine_of(const Spaced *spaced)
{
    return vec2_scale(spaced->length > spaced->width ? spaced->ahead : vec2_right(spaced->ahead),
                      fabsf(spaced->length - spaced->width));
}

// From -1 to 1 along a spine: where it is nearest to a point that is so far from its middle.
static float nearest_along(Vec2 spine, Vec2 offset)
{
    return clamp(vec2_dot(offset, spine) / (vec2_dot(spine, spine) + FLT_EPSILON), -1, 1);
}

// `arm` is from its middle to where it is pushed.
static void push(Spaced *spaced, Vec2 arm, Vec2 way, float distance)
{
    spaced->shift = vec2_limit(vec2_along(spaced->shift, way, distance), spaced->leeway);
    spaced->crowding = max_float(spaced->crowding, fabsf(distance));
    if (spaced->most_turn == 0)
        return;
    const float turn = TURNING_SHARE * distance * vec2_dot(vec2_right(arm), way) /
                       square(spaced->length - spaced->width / 2);
    spaced->turn = clamp(spaced->turn + glm_deg(turn), -spaced->most_turn, spaced->most_turn);
    spaced->ahead = yaw_direction(spaced->yaw + spaced->turn);
}

// The lighter gives way the more. Where spines cross, the gap between them says nothing of the way
// out, so that leans towards the line between their middles.
static void part(Spaced *a, Spaced *b)
{
    const Vec2 offset =
        vec2_sub(vec2_add(flat(b->feet), b->shift), vec2_add(flat(a->feet), a->shift));
    const float most = max_float(a->width, a->length) + max_float(b->width, b->length);
    if (vec2_dot(offset, offset) > square(most) || b->feet.y > a->feet.y + a->height ||
        a->feet.y > b->feet.y + b->height)
        return;
    const Vec2 spine_a = spine_of(a);
    const Vec2 spine_b = spine_of(b);
    Vec2 arm_a = {0, 0};
    Vec2 arm_b = {0, 0};
    for (int i = 0; i < 2; i++) {
        arm_a = vec2_scale(spine_a, nearest_along(spine_a, vec2_add(offset, arm_b)));
        arm_b = vec2_scale(spine_b, nearest_along(spine_b, vec2_sub(arm_a, offset)));
    }
    const Vec2 gap = vec2_sub(vec2_add(offset, arm_b), arm_a);
    const float overlap =
        SOLIDITY * (min_float(a->width, a->length) + min_float(b->width, b->length)) -
        vec2_length(gap);
    if (overlap <= 0)
        return;
    const Vec2 way =
        vec2_is_zero(offset) ? vec2_right(a->ahead) : vec2_unit(vec2_along(gap, offset, 0.1f));
    const float share = square(b->height) / (square(a->height) + square(b->height));
    push(a, arm_a, way, -overlap * share);
    push(b, arm_b, way, overlap * (1 - share));
}

static void work_out(Spacing *spacing, const View *view)
{
    spacing->tick = view->world->tick;
    spacing->last_id = view->world->ecs.last_id;
    spacing->eye = view->eye;
    choose_nearest(spacing, view);
    Spaced *end = spacing->spaced + spacing->count;
    for (int round = 0; round < ROUNDS; round++)
        for (Spaced *a = spacing->spaced; a < end; a++)
            for (Spaced *b = a + 1; b < end; b++)
                part(a, b);
    for (Spaced *it = spacing->spaced; it < end; it++)
        it->crowding = smooth_step(0, FULL_PRESS * it->width + FLT_EPSILON, it->crowding);
}

static Spaced find(const Spacing *spacing, Entity creature)
{
    for (int i = 0; i < spacing->count; i++)
        if (spacing->spaced[i].id == creature.id)
            return spacing->spaced[i];
    return (Spaced){0};
}

// While time stands still, an order can yet make a creature or move one.
static bool is_stale(const Spacing *spacing, const View *view, Entity creature)
{
    const Spaced known = find(spacing, creature);
    return spacing->tick != view->world->tick || spacing->last_id != view->world->ecs.last_id ||
           glms_vec3_distance(spacing->eye, view->eye) > EYE_SLACK ||
           (known.id && !glms_vec3_eqv(known.feet, position_of(view->world, creature)));
}

Spaced spacing_of(Spacing *spacing, const View *view, Entity creature, const Model *model)
{
    const KindId kind = GET(view->world, Body, creature)->kind;
    const bool is_new = !find_outline(spacing, kind);
    if (is_new)
        spacing->outlines[spacing->outline_count++ % MOST_OUTLINES] =
            (Outline){kind, model->half.x / model->radius, model->half.z / model->radius};
    if (is_new || is_stale(spacing, view, creature))
        work_out(spacing, view);
    return find(spacing, creature);
}
