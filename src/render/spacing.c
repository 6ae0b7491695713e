#include "render/spacing.h"

#include "sim/read_creature.h"

#define FURTHEST_SPACED 26.0f
#define FADING_DISTANCE 6.0f
#define LEEWAY 0.75f    // of its radius
#define SOLIDITY 0.92f  // of an outline, whose tips may overlap
#define EYE_SLACK 1.0f  // how far it can move before the nearest are chosen again
#define FULL_PRESS 0.4f // of its width, by which it overlaps

enum { ROUNDS = 4 };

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
    const float width = kind->radius * (outline ? outline->width : 1);
    const float length = kind->radius * (outline ? outline->length : 1);
    return (Spaced){
        .id = creature.id,
        .distance = distance,
        .feet = body->position,
        .ahead = yaw_direction(body->yaw),
        .width = width,
        .length = traits_of(world, creature) & TRAIT_SLEEPS ? max_float(width, length) : length,
        .height = kind->height,
        .leeway = LEEWAY * kind->radius *
                  smooth_step(FURTHEST_SPACED, FURTHEST_SPACED - FADING_DISTANCE, sqrtf(distance))};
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

// How far its outline, which is an ellipse, reaches in a direction.
static float reach_of(const Spaced *spaced, Vec2 way)
{
    const float along = square(vec2_dot(way, spaced->ahead));
    return SOLIDITY * sqrtf(mix(square(spaced->width), square(spaced->length), along));
}

// The lighter gives way the more.
static void part(Spaced *a, Spaced *b)
{
    const Vec2 offset =
        vec2_sub(vec2_add(flat(b->feet), b->shift), vec2_add(flat(a->feet), a->shift));
    const float most = max_float(a->width, a->length) + max_float(b->width, b->length);
    if (vec2_dot(offset, offset) > square(most) || b->feet.y > a->feet.y + a->height ||
        a->feet.y > b->feet.y + b->height)
        return;
    const Vec2 way = vec2_is_zero(offset) ? vec2_right(a->ahead) : vec2_unit(offset);
    const float overlap = positive_part(reach_of(a, way) + reach_of(b, way) - vec2_length(offset));
    const float share = square(b->height) / (square(a->height) + square(b->height));
    a->shift = vec2_limit(vec2_along(a->shift, way, -overlap * share), a->leeway);
    b->shift = vec2_limit(vec2_along(b->shift, way, overlap * (1 - share)), b->leeway);
    a->crowding = max_float(a->crowding, overlap * share);
    b->crowding = max_float(b->crowding, overlap * (1 - share));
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
