#include "render/fixtures.h"

#include "render/creatures/animate.h"
#include "render/geometry.h"
#include "render/house/flames.h"
#include "render/model/stretch.h"

#define FURTHEST_SPROUT 45.0f
#define SHOOTING_TIME 90.0f // that a tree takes to show on its stump
#define SOIL_DEPTH 0.05f
#define FLAME_STRETCH 1.35f

static void add_contents(Figures *figures, const World *world, const Kind *kind, const Body *body,
                         const Piece *piece)
{
    enum { MOST_SHOWN = 3 };
    const Kind *item = config_kind(world->config, piece->item);
    const int shown = min_int(piece->count, MOST_SHOWN);
    Figure *figure = figures_for_kind(figures, item);
    const float size = figure->model.skinned ? model_stretch(&figure->model, item).y : 1;
    for (int i = 0; i < shown; i++) {
        vec3s offset = fireplace_of(kind).contents;
        offset.x += 0.22f * ((float)i - (float)(shown - 1) / 2);
        figures_add_rigid(
            figures, figure,
            glms_scale_uni(glms_translate(matrix_at(body->position, body->yaw), offset),
                           0.7f * size),
            rgba(item->tint, 0));
    }
}

// It is green for as long as it grows, and takes its own colours and its full size when it is ripe.
static void add_crop(Figures *figures, const View *view, vec3s position, Crop crop)
{
    const Kind *plant = config_kind(view->world->config, crop.plant);
    Figure *figure = figures_for_kind(figures, plant);
    const bool is_ripe = crop.growth >= 1;
    const Colour green = colour_mix(rgba(0x88E060, 0), rgba(0x70B848, 0), crop.growth);
    const Coat coat =
        is_ripe ? (Coat){.tint = rgba(plant->tint, 0)} : (Coat){.tint = green, .dye = 1};
    mat4s matrix = animate_on_slope(view->world->terrain, position, plant->radius);
    matrix = glms_translate_y(animate_sway(view, &figure->model, matrix), SOIL_DEPTH);
    matrix = glms_scale(glms_rotate_y(matrix, 7 * position.x + 3 * position.z),
                        glms_vec3_scale(model_stretch(&figure->model, plant),
                                        is_ripe ? 1.1f : mix(0.25f, 0.85f, crop.growth)));
    figures_add_coated(figures, figure, matrix, coat);
}

void fixtures_add_fittings(Figures *figures, const View *view, Entity building)
{
    const World *world = view->world;
    const Body *body = GET(world, Body, building);
    const Kind *kind = kind_of(world, building);
    const Fireplace fireplace = fireplace_of(kind);
    if (fireplace.size > 0 && is_burning(world, building) &&
        !model_find_mount(&figures_for_kind(figures, kind)->model, MOUNT_FLAME))
        figures_add_flame(figures, point_on_building(world, building, fireplace.flame),
                          FLAME_STRETCH * fireplace.size, building.id);
    const Crop crop = crop_in(world, building);
    if (crop.plant != NO_SECTION)
        add_crop(figures, view, body->position, crop);
    else if (GET(world, Piece, building)->count > 0)
        add_contents(figures, world, kind, body, GET(world, Piece, building));
}

void fixtures_add_sprouts(Figures *figures, const View *view, const Felling *felling)
{
    const World *world = view->world;
    ARRAY_EACH (const Sprout, sprout, world->sprouts) {
        const Kind *kind = config_kind(world->config, sprout->kind);
        const vec3s position =
            at_height(sprout->place, terrain_base_height(world->terrain, sprout->place));
        if (glms_vec3_distance(position, view->eye) > FURTHEST_SPROUT ||
            !view_sees(view, position, kind->height))
            continue;
        Figure *figure = figures_for_kind(figures, kind);
        const float age = view_seconds_since(view, sprout->cut_at);
        const float grown = min_float(age / max_float(kind->remains.regrow_time, 1), 1);
        const mat4s matrix =
            glms_scale(matrix_at(raised(position, felling_stump_top(felling, view, sprout->place)),
                                 57 * position.x),
                       glms_vec3_scale(model_stretch(&figure->model, kind),
                                       (0.1f + 0.3f * grown) *
                                           (kind->tag == TAG_TREE
                                                ? 0.01f + 0.99f * smooth_step(0, SHOOTING_TIME, age)
                                                : 1)));
        figures_add_rigid(figures, figure, matrix, rgba(kind->tint, 0));
    }
}
