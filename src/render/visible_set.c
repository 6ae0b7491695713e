#include "render/visible_set.h"

#include <string.h>

#include "render/animate.h"
#include "render/fixtures.h"
#include "render/team_colour.h"
#include "sim/read_creature.h"

// For a model 1 m in extent; they grow with the root of its size.
#define NEAR_DISTANCE 17.0f
#define MIDDLE_DISTANCE 40.0f

#define SMALLEST_SEEN 0.007f // extent over distance
#define TEAM_DYE 0.85f
#define SHADOW_DISTANCE 30.0f
#define FADING_SHARE 0.12f // of the view distance, over which things shrink away

enum { MOST_SHADOWS = 200 };

void visible_set_free(VisibleSet *visible)
{
    ARRAY_FREE(visible->by_kind);
    ARRAY_FREE(visible->shadows);
}

static Figure *figure_of(VisibleSet *visible, Figures *figures, const Config *config, KindId kind)
{
    if (!visible->by_kind.items[kind])
        visible->by_kind.items[kind] = figures_for_kind(figures, config_kind(config, kind));
    return visible->by_kind.items[kind];
}

static void add_shadow(VisibleSet *visible, const View *view, Entity entity, vec3s position)
{
    const Terrain *terrain = view->world->terrain;
    const float floor = terrain_height(terrain, flat(position));
    if (floor < terrain->water_level || visible->shadows.count == MOST_SHADOWS)
        return;
    const float radius =
        kind_of(view->world, entity)->radius * (visible->shadow_range > 0 ? 0.8f : 1.25f);
    const Vec2 slope = terrain_slope(terrain, flat(position));
    mat4s matrix = glms_scale_make(VEC3(radius, 1, radius));
    matrix.col[0].y = slope.x * radius;
    matrix.col[2].y = slope.z * radius;
    matrix.col[3] = glms_vec4(at_height(flat(position), floor + 0.03f), 1);
    ARRAY_PUSH(visible->shadows, matrix);
}

// A quarter of the first, and three of the second.
static uint32_t blend(uint32_t own, uint32_t team)
{
    return (own >> 2 & 0x3F3F3F) + 3 * (team >> 2 & 0x3F3F3F);
}

// Things vary a little in shade, so that neither a wood nor a horde is one colour.
static Colour shade_of(const View *view, Entity entity, const Kind *kind)
{
    static const uint32_t player_tints[] = {0xFFFFFF, 0xFFD8C8, 0xD8FFD0, 0xFFF4B8, 0xE8D8FF};
    if (kind->role == ROLE_PLAYER)
        return rgba(player_tints[player_number(view->world, entity) % COUNT_OF(player_tints)],
                    0.7f * animate_flash(view, entity));
    Random random = random_stream(entity.id, 0);
    const Colour tint =
        rgba(kind->stance.team ? blend(kind->tint, team_colour(kind->relations.team)) : kind->tint,
             animate_flash(view, entity) * (role_in(kind->role, FOR_FIXTURES) ? 0.25f : 0.7f));
    if (kind->role != ROLE_PROP)
        return colour_scale(tint, random_between(&random, 0.84f, 1));
    Colour varied = colour_scale(tint, random_between(&random, 0.88f, 1));
    varied.red = (uint8_t)((float)varied.red *
                           random_between(&random, kind->tag == TAG_TREE ? 0.8f : 0.97f, 1));
    return varied;
}

// A gaze glows, so that it can be kept out of.
static void add_gaze(Figures *figures, const View *view, Entity creature, vec3s position)
{
    const World *world = view->world;
    const vec3s eye = eye_of(world, creature);
    mat4s matrix = glms_translate_make(at_height(flat(position), eye.y));
    matrix = glms_rotate_y(matrix, glm_rad(-view_yaw(view, creature)));
    matrix =
        glms_scale(matrix, VEC3(1, 1, glms_vec3_distance(eye, senses_gaze_end(world, creature))));
    figures_add_rigid(figures, figures_find(figures, "gaze"), matrix, rgba(0xFFFFFF, 0));
}

// Many in one drop are shown as a mound, laid in a spiral like a sunflower's seeds.
static void add_heap(Figures *figures, Figure *figure, int count, mat4s placement, const Kind *kind)
{
    enum { MOST_COPIES = 24, EACH_STANDS_FOR = 3 };
    const float turn = 2.4f; // radians, which never repeat
    const Model *model = &figure->model;
    const int copies = min_int(count / EACH_STANDS_FOR, MOST_COPIES);
    for (int i = 1; i <= copies; i++) {
        const float out = sqrtf((float)i);
        const float up = positive_part(sqrtf((float)copies) - out - 0.5f);
        const vec3s offset = VEC3(0.6f * model->radius * out, 0.55f * model->height * up, 0);
        figures_add_rigid(figures, figure,
                          glms_translate(glms_rotate_y(placement, turn * (float)i), offset),
                          rgba(kind->tint, 0));
    }
}

static bool shows(const VisibleSet *visible, const View *view, vec3s position, float extent,
                  float distance)
{
    const float length = extent / max_float(visible->sun.y, 0.3f);
    return view_sees(view, raised(position, extent * 0.4f), extent) ||
           (distance < visible->shadow_range &&
            view_sees(
                view,
                at_height(vec2_along(flat(position), flat(visible->sun), -length / 2), position.y),
                length / 2 + extent / 2));
}

static void add_entity(VisibleSet *visible, Figures *figures, const View *view, Entity entity)
{
    const World *world = view->world;
    const Body *body = GET(world, Body, entity);
    const Kind *kind = kind_of_body(world, body);
    Figure *figure = figure_of(visible, figures, world->config, body->kind);
    const Model *model = &figure->model;
    const float extent =
        model->extent * max_float(kind->radius / model->radius, kind->height / model->height);
    const float landmark = kind->building.purpose == PURPOSE_BEACON ? 3 : 1;
    const float smallest = kind->tag == TAG_PLANT ? 2 * SMALLEST_SEEN : SMALLEST_SEEN;
    const float furthest = min_float(visible->range * landmark, extent / smallest);
    const float distance = glms_vec3_distance(body->position, view->eye);
    if (distance >= furthest || !shows(visible, view, body->position, extent, distance))
        return;

    const float reach =
        sqrtf(extent) * (1 - (role_in(kind->role, FOR_FIXTURES) ? 0.45f : 0.8f) * visible->thrift);
    const Detail detail =
        (Detail)((distance > NEAR_DISTANCE * reach) + (distance > MIDDLE_DISTANCE * reach));
    const vec3s position = view_position(view, entity);
    mat4s placement = animate_placement(view, entity, model, position);
    placement =
        glms_scale_uni(placement, min_float((furthest - distance) / (furthest * FADING_SHARE), 1));
    const int bone_count = detail == DETAIL_FAR ? 1 : model->bone_count;
    mat4s bones[MAX_BONES];
    Pose pose;
    pose_begin(&pose, model, bone_count);
    if (role_in(kind->role, FOR_MOVERS))
        animate_pose(view, entity, &pose);
    if (kind->role == ROLE_BUILDING && GET(world, Piece, entity)->open)
        pose_add(&pose, CLIP_ALERT, 0, 1);
    animate_cracks(view, entity, &pose);
    pose_matrices(&pose, placement, bones);
    figures_add(figures, figure, detail, bones, bone_count, shade_of(view, entity, kind),
                kind->stance.team && kind->role == ROLE_CREATURE ? TEAM_DYE : 0);
    if (HAS(world, Drop, entity) && detail != DETAIL_FAR)
        add_heap(figures, figure, GET(world, Drop, entity)->stack.count, placement, kind);
    if (kind->role == ROLE_BUILDING)
        fixtures_add_fittings(figures, view, entity);
    if (kind_can(kind, TRAIT_FIGHTS) && kind->pursuit.throw_range > 0 && is_alive(world, entity) &&
        !(traits_of(world, entity) & TRAIT_SLEEPS))
        fixtures_add_flame(figures, view, raised(position, 0.72f * kind->height),
                           2.1f * kind->radius);
    if (kind_can(kind, TRAIT_GAZES) && detail != DETAIL_FAR &&
        traits_of(world, entity) & TRAIT_GAZES)
        add_gaze(figures, view, entity, position);
    if (!role_in(kind->role, FOR_FIXTURES) &&
        distance < SHADOW_DISTANCE * (1 - 0.8f * visible->thrift))
        add_shadow(visible, view, entity, position);
}

void visible_set_add_entities(VisibleSet *visible, Figures *figures, const View *view,
                              int triangle_budget)
{
    const World *world = view->world;
    const int kinds = world->config->sections.count;
    ARRAY_RESERVE(visible->by_kind, kinds);
    memset(visible->by_kind.items, 0, (size_t)kinds * sizeof(Figure *));
    visible->shadows.count = 0;
    figures->triangles = 0;
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        if (OWNER(world, Body, row).id != view->player.id)
            add_entity(visible, figures, view, OWNER(world, Body, row));

    // There is slack below the budget in which nothing changes, or detail would flicker.
    const float load = (float)figures->triangles / (float)triangle_budget;
    if (load > 1 || load < 0.7f)
        visible->thrift = clamp(visible->thrift + clamp(load - 0.85f, -0.3f, 2) * 0.1f, 0, 1);
}

void visible_set_add_shadows(const VisibleSet *visible, Figures *figures)
{
    Figure *shadow = figures_find(figures, "shadow");
    ARRAY_EACH (const mat4s, matrix, visible->shadows)
        figures_add_rigid(figures, shadow, *matrix, rgba(0xFFFFFF, 0));
}
