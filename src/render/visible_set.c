#include "render/visible_set.h"

#include <string.h>

#include "render/creatures/accessories.h"
#include "render/creatures/avatar.h"
#include "render/effects/ships.h"
#include "render/fixtures.h"
#include "render/model/stretch.h"
#include "render/visible_entity.h"
#include "sim/read_creature.h"

// For a model 1 m in extent; it grows with the root of its size.
#define NEAR_DISTANCE 17.0f

#define SMALLEST_SEEN 0.005f // extent over distance
#define SMALLEST_CREATURE_SEEN 0.002f
#define CREATURES_SEEN_FURTHER 1.5f

// In pixels, of a model's extent: the largest that is drawn as an impostor, when the cutback is at
// its most.
#define LARGEST_CREATURE_IMPOSTOR 150.0f
#define LARGEST_SKINNED_IMPOSTOR 130.0f
#define LARGEST_OTHER_IMPOSTOR 80.0f
#define SMALLEST_NOTABLE 30.0f
#define LARGEST_COARSE_CREATURE 150.0f

#define FLIERS_LIFE_SIZE_WITHIN 22.0f
#define FURTHEST_SWIMMER 30.0f
#define FURTHEST_BONES 40.0f
#define SHADOW_DISTANCE 30.0f
#define SHADE_OPACITY 0.62f
#define LANDMARK_HEIGHT 12.0f
#define SHADOW_PROBE 0.05f // the radius of what is let down to find the floor
#define SHADOW_STEP 0.3f   // a floor this far above the feet still has the shadow
#define FADING_SHARE 0.12f // of the view distance, over which things shrink away

enum { FEW_SHADOW_VERTICES = 360, MOST_SHADOW_VERTICES = 2400 };

void visible_set_free(VisibleSet *visible)
{
    ARRAY_FREE(visible->modelled.all);
    ARRAY_FREE(visible->by_kind);
    ARRAY_FREE(visible->shadows);
    ARRAY_FREE(visible->swimmers);
}

static Figure *figure_of(VisibleSet *visible, Figures *figures, const Config *config, KindId kind)
{
    if (!visible->by_kind.items[kind])
        visible->by_kind.items[kind] = figures_for_kind(figures, config_kind(config, kind));
    return visible->by_kind.items[kind];
}

static void add_shadow(VisibleSet *visible, const View *view, Entity entity, const Model *model,
                       Vec2 place, float share)
{
    const vec3s position = at_height(place, view_position(view, entity).y);
    const Terrain *terrain = view->world->terrain;
    const float floor = collide_floor(
        terrain,
        (Footprint){.radius = SHADOW_PROBE, .climb = position.y + SHADOW_STEP, .head = INFINITY},
        flat(position));
    if (floor < terrain->water_level)
        return;
    const Kind *kind = kind_of(view->world, entity);
    const float spread = kind->radius * (HAS(view->world, Aloft, entity) ? 2.0f : 1.0f) *
                         (visible->shadow_range > 0 ? 0.9f : 1.3f);
    const bool is_on_ground = floor <= terrain_height(terrain, flat(position));
    translucent_add_shade(
        &visible->shadows, view,
        (Shade){.centre = at_height(flat(position), floor + 0.03f),
                .width = spread * clamp(model->half.x / model->radius, 0.9f, 1.4f),
                .length = spread * clamp(0.85f * model->half.z / model->radius, 0.9f, 2.4f),
                .yaw = view_yaw(view, entity),
                .slope = is_on_ground ? terrain_slope(terrain, flat(position)) : (Vec2){0, 0},
                .opacity = SHADE_OPACITY * share});
}

static bool shows(const VisibleSet *visible, const View *view, vec3s position, float extent,
                  float distance)
{
    const float length = extent / max_float(visible->sun.y, 0.3f);
    return (view_sees(view, raised(position, extent * 0.4f), extent) &&
            !skyline_hides(&view->skyline, raised(position, 1.25f * extent), extent)) ||
           (distance < visible->shadow_range &&
            view_sees(
                view,
                at_height(vec2_along(flat(position), flat(visible->sun), -length / 2), position.y),
                length / 2 + extent / 2));
}

static float furthest_seen(const VisibleSet *visible, const Kind *kind, float extent)
{
    if (role_in(kind->role, FOR_MOVERS))
        return min_float(visible->range * CREATURES_SEEN_FURTHER, extent / SMALLEST_CREATURE_SEEN);
    const float landmark =
        kind->building.purpose == PURPOSE_BEACON ||
                (role_in(kind->role, FOR_FIXTURES) && kind->height >= LANDMARK_HEIGHT)
            ? 3
            : 1;
    const float smallest = kind->tag == TAG_PLANT ? 2 * SMALLEST_SEEN : SMALLEST_SEEN;
    return min_float(visible->range * landmark, extent / smallest);
}

static Detail detail_of(const VisibleSet *visible, const VisibleEntity *seen)
{
    const bool is_fixed = role_in(seen->kind->role, FOR_FIXTURES);
    const float reach = NEAR_DISTANCE * sqrtf(seen->extent) *
                        (is_fixed ? 1 - 0.45f * visible->cutback : square(1 - visible->cutback));
    const bool looms =
        !is_fixed && seen->pixels > LARGEST_COARSE_CREATURE * (1 + 0.3f * square(visible->cutback));
    return seen->distance > reach && !looms && seen->kind->role != ROLE_PLAYER ? DETAIL_MIDDLE
                                                                               : DETAIL_NEAR;
}

// A keeper's gestures tell what is coming, and a companion wears what it has been given.
static bool keeps_its_model(const View *view, const VisibleEntity *seen)
{
    return seen->pixels > SMALLEST_NOTABLE &&
           (seen->kind->title[0] || HAS(view->world, Companion, seen->entity));
}

// Of what is not a creature, any that moves, burns or casts a shadow keeps its model.
static bool is_impostor(const VisibleSet *visible, const View *view, const VisibleEntity *seen)
{
    const Role role = seen->kind->role;
    if (role == ROLE_CREATURE)
        return seen->pixels < (seen->figure->model.skinned ? visible->largest_skinned_impostor
                                                           : visible->largest_creature_impostor) &&
               !keeps_its_model(view, seen);
    if (role == ROLE_PLAYER || seen->pixels >= visible->largest_other_impostor ||
        (seen->distance < 1.5f * visible->shadow_range && seen->extent > 1))
        return false;
    if (role == ROLE_BUILDING)
        return !GET(view->world, Piece, seen->entity)->open &&
               !(model_find_mount(&seen->figure->model, MOUNT_FLAME) &&
                 is_burning(view->world, seen->entity));
    if (model_find_mount(&seen->figure->model, MOUNT_FLAME))
        return false;
    const Clip *clips = seen->figure->model.clips;
    return clips[CLIP_IDLE].length + clips[CLIP_ALERT].length + clips[CLIP_REST].length == 0;
}

// Birds tell of what moves in a wood, so a far one is drawn larger than life.
// It grows as it climbs, so that it does not jump in size as it takes off.
static float magnification(const View *view, const Body *body, float distance)
{
    const float altitude =
        body->position.y - terrain_height(view->world->terrain, flat(body->position));
    return mix(1, clamp(distance / FLIERS_LIFE_SIZE_WITHIN, 1, 3), smooth_step(0, 4, altitude));
}

static bool sight(VisibleSet *visible, Figures *figures, const View *view, Entity entity,
                  VisibleEntity *seen)
{
    const World *world = view->world;
    const Body *body = GET(world, Body, entity);
    const Kind *kind = kind_of_body(world, body);
    const float distance = glms_vec3_distance(body->position, view->eye);
    Figure *figure = figure_of(visible, figures, world->config, body->kind);
    const Model *model = &figure->model;
    const bool flies = kind->role == ROLE_CREATURE && HAS(world, Aloft, entity);
    const float size = flies ? magnification(view, body, distance) : 1;
    const float extent = size * model->extent * glms_vec3_max(model_stretch(model, kind));
    const float furthest = furthest_seen(visible, kind, extent);
    if (distance >= furthest || !shows(visible, view, body->position, extent, distance) ||
        houses_hide(visible->houses, world, body->position))
        return false;
    *seen = (VisibleEntity){
        .entity = entity,
        .kind = kind,
        .figure = figure,
        .distance = distance,
        .extent = extent,
        .pixels = view_pixels(view, body->position, extent),
        .size = size * min_float((furthest - distance) / (furthest * FADING_SHARE), 1)};
    return true;
}

// From 0 to 1.
static float shade_share(const VisibleSet *visible, float distance)
{
    const float range =
        SHADOW_DISTANCE * (1 - 0.78f * min_float(visible->cutback, visible->shade_cutback));
    return visible->shadows.count < MOST_SHADOW_VERTICES
               ? smooth_step(range, 0.7f * range, distance)
               : 0;
}

// False while it is inside the body that dropped it.
static bool place_item(const Destruction *destruction, const View *view, VisibleEntity *seen)
{
    const Hop hop = carcasses_hop(&destruction->carcasses, view, seen->entity);
    seen->shift = glms_vec3_add(
        hop.shift, at_height(felling_shift(&destruction->felling, view->world, seen->entity), 0));
    seen->size *= hop.size;
    return hop.size > 0;
}

static void add_entity(VisibleSet *visible, Figures *figures, const View *view, Entity entity)
{
    VisibleEntity seen;
    if ((is_player(view->world, entity) && !avatar_is_in_sight(view, entity)) ||
        !sight(visible, figures, view, entity, &seen))
        return;
    const Kind *kind = seen.kind;
    if (kind->role != ROLE_CREATURE &&
        destruction_conceals(visible->destruction, view->world, entity))
        return;
    if (role_in(kind->role, FOR_ITEMS) && !place_item(visible->destruction, view, &seen))
        return;
    figures->lighting =
        houses_light_at(visible->houses, view->world, position_of(view->world, entity));
    figures->seed = entity.id;
    if (kind->role == ROLE_CREATURE && !is_alive(view->world, entity) &&
        carcasses_see(&visible->destruction->carcasses, view, entity, &seen.figure->model)) {
        if (seen.distance < FURTHEST_BONES)
            carcasses_add_bones(figures, &visible->looks, view, entity, &seen.figure->model);
        return;
    }
    const bool is_flat = is_impostor(visible, view, &seen);
    Vec2 place = {0, 0};
    if (is_flat)
        ARRAY_PUSH(visible->impostors->queued,
                   visible_entity_impostor(&seen, view, &visible->looks, figures->lighting));
    else
        place = visible_entity_add_model(&seen, figures, view, &visible->looks,
                                         detail_of(visible, &seen));
    if (kind->role == ROLE_BUILDING)
        fixtures_add_fittings(figures, view, entity);
    if (kind->role == ROLE_CREATURE)
        accessories_add_loose(figures, view, entity, seen.distance);
    if (kind_can(kind, TRAIT_SWIMS) && seen.distance < FURTHEST_SWIMMER)
        ARRAY_PUSH(visible->swimmers, entity);
    const float shade = shade_share(visible, seen.distance);
    if (shade > 0 && !role_in(kind->role, FOR_FIXTURES) && !HAS(view->world, Aloft, entity))
        add_shadow(visible, view, entity, &seen.figure->model,
                   is_flat ? flat(view_position(view, entity)) : place, shade);
}

// Between the smallest that a quality wants and the largest that can be borne. A creature's
// grow at a faster rate, as they look better than its coarse model does.
static float largest_impostor(const VisibleSet *visible, float smallest, float largest, float rate)
{
    return min_float(smallest * powf(largest / smallest, min_float(rate * visible->cutback, 1)),
                     visible->impostors->most_pixels);
}

static void list_modelled(Modelled *modelled, const World *world, const Houses *houses)
{
    const int bodies = ROW_COUNT(world, Body) - creature_count(world);
    if (modelled->last_id == world->ecs.last_id && modelled->bodies == bodies &&
        modelled->config_hash == houses->config_hash)
        return;
    *modelled = (Modelled){.all = modelled->all,
                           .last_id = world->ecs.last_id,
                           .bodies = bodies,
                           .config_hash = houses->config_hash};
    modelled->all.count = 0;
    for (int row = creature_count(world); row < ROW_COUNT(world, Body); row++)
        if (!kind_set_has(&houses->meshed, ROW(world, Body, row)->kind) &&
            !HAS(world, Hazard, OWNER(world, Body, row)))
            ARRAY_PUSH(modelled->all, OWNER(world, Body, row));
}

static void size_impostors(VisibleSet *visible, FigureAllowance allowance)
{
    visible->largest_creature_impostor =
        largest_impostor(visible, allowance.impostor_pixels, LARGEST_CREATURE_IMPOSTOR, 1.5f);
    // Its coarse levels cost nearly as much as its finest, so it is worth several points.
    visible->largest_skinned_impostor = max_float(
        visible->largest_creature_impostor, LARGEST_SKINNED_IMPOSTOR * square(visible->cutback));
    visible->largest_other_impostor =
        largest_impostor(visible, 1.3f * allowance.impostor_pixels, LARGEST_OTHER_IMPOSTOR, 1);
}

// A bird's shade can be in view when the bird is not.
static void add_fliers_shadows(VisibleSet *visible, Figures *figures, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Aloft); row++) {
        const Entity flier = OWNER(world, Aloft, row);
        const float shade =
            shade_share(visible, glms_vec3_distance(position_of(world, flier), view->eye));
        if (shade > 0)
            add_shadow(
                visible, view, flier,
                &figure_of(visible, figures, world->config, GET(world, Body, flier)->kind)->model,
                flat(view_position(view, flier)), shade);
    }
}

// Sets the cutbacks for the next frame, by what this one has cost.
static void keep_to_budget(VisibleSet *visible, int triangles, FigureAllowance allowance)
{
    // A few creatures keep their shade however much else is in view.
    const float shades = (float)visible->shadows.count / FEW_SHADOW_VERTICES;
    if (shades > 1 || shades < 0.7f)
        visible->shade_cutback =
            clamp(visible->shade_cutback + (shades > 1 ? 0.05f : -0.01f), 0, 1);

    // The budget gives as the picture suffers. Detail comes back slowly, and not at all just below
    // it, or it would flicker.
    const float budget = (float)allowance.triangles * (1 + 1.2f * square(visible->cutback));
    const float load = (float)triangles / budget;
    if (load > 1 || load < 0.7f)
        visible->cutback = clamp(visible->cutback + clamp(load - 0.85f, -0.08f, 2) * 0.1f, 0, 1);
}

void visible_set_add_entities(VisibleSet *visible, Figures *figures, const View *view,
                              FigureAllowance allowance)
{
    const World *world = view->world;
    const int kinds = world->config->sections.count;
    ARRAY_RESERVE(visible->by_kind, kinds);
    memset(visible->by_kind.items, 0, (size_t)kinds * sizeof(Figure *));
    visible->shadows.count = visible->swimmers.count = 0;
    figures->triangles = 0;
    size_impostors(visible, allowance);
    crowd_density_measure(&visible->looks.density, view);
    list_modelled(&visible->modelled, world, visible->houses);
    for (int row = 0; row < creature_count(world); row++)
        add_entity(visible, figures, view, creature_in_row(world, row));
    ARRAY_EACH (const Entity, entity, visible->modelled.all)
        if (HAS(world, Body, *entity))
            add_entity(visible, figures, view, *entity);
    figures->lighting = (Lighting){0};
    ships_add(figures, view);
    add_fliers_shadows(visible, figures, view);
    keep_to_budget(visible, figures->triangles, allowance);
}

void visible_set_add_swimmers(VisibleSet *visible, Figures *figures, const View *view)
{
    VisibleEntity seen;
    ARRAY_EACH (const Entity, swimmer, visible->swimmers)
        if (sight(visible, figures, view, *swimmer, &seen))
            visible_entity_add_model(&seen, figures, view, &visible->looks,
                                     detail_of(visible, &seen));
}
