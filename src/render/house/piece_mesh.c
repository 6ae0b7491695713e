#include "render/house/piece_mesh.h"

#include <string.h>

#include "render/house/boxes.h"
#include "render/house/fences.h"
#include "render/house/floors.h"
#include "render/house/gables.h"
#include "render/house/roofing.h"
#include "render/house/stairways.h"
#include "render/house/walls.h"

#define BEAM_SIZE 0.18f

static bool fits_itself(const Kind *kind)
{
    return kind->role == ROLE_BUILDING && kind->building.material != MATERIAL_NONE &&
           (is_upright(kind) || has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF) ||
            has_shape(kind, SHAPE_STAIRS) || has_shape(kind, SHAPE_LADDER));
}

static bool names_material(const Config *config, KindId kind)
{
    const Field *field;
    Error error;
    return config_lookup_field(config, kind, "material", &field, &error) &&
           config_is_own(config, (Key){kind, field});
}

KindSet kinds_with_meshes(const Config *config)
{
    KindSet kinds = {0};
    for (KindId original = 0; original < config->sections.count; original++) {
        const Kind *like = config_kind(config, original);
        if (!fits_itself(like) || !names_material(config, original))
            continue;
        for (KindId id = 0; id < config->sections.count; id++)
            if (fits_itself(config_kind(config, id)) &&
                strcmp(config_kind(config, id)->model, like->model) == 0)
                kind_set_add(&kinds, id);
    }
    return kinds;
}

static bool has_like(const Draft *draft, Cell step)
{
    return (step.x != 0 || step.z != 0) &&
           survey_has(draft->survey, space_beside(draft->piece->space, step),
                      cell_slot_of(draft->piece->kind));
}

// A floor or a roof that nothing joins to its support has a beam from there.
static void add_outrigger(const Draft *draft, float height)
{
    const World *world = draft->survey->world;
    int neighbours = 0;
    for (int side = 0; side < SIDES; side++)
        neighbours += has_like(draft, side_step(side));
    const Entity bearer = neighbours < SIDES ? support_of(world, draft->piece).by : NOBODY;
    if (!bearer.id)
        return;
    const Cell own = draft->piece->space.cell;
    const Cell far = space_of(world, bearer).cell;
    const Cell step = {sign_int(far.x - own.x), sign_int(far.z - own.z)};
    const bool touches =
        max_int(abs(far.x - own.x), abs(far.z - own.z)) <= is_walling(kind_of(world, bearer));
    if (!touches && !has_like(draft, (Cell){step.x, 0}) && !has_like(draft, (Cell){0, step.z}))
        beam_add(draft, at_height(cell_centre(far), form_of(world, bearer)->head - BEAM_SIZE),
                 at_height(cell_centre(own), height - BEAM_SIZE / 4), BEAM_SIZE, BEAM_SIZE,
                 FINISH_DARK_WOOD);
}

void piece_mesh_add(const Draft *draft)
{
    const Kind *kind = draft->piece->kind;
    if (is_walling(kind)) {
        walls_add(draft);
    } else if (has_shape(kind, SHAPE_POST)) {
        posts_add(draft);
    } else if (has_shape(kind, SHAPE_FLOOR)) {
        floors_add(draft);
        add_outrigger(draft, draft->form->foot);
    } else if (has_shape(kind, SHAPE_ROOF)) {
        roofing_add(draft);
        gables_add(draft);
        add_outrigger(draft, draft->form->head - ROOF_THICKNESS);
    } else if (has_shape(kind, SHAPE_STAIRS)) {
        stairways_add_flight(draft);
    } else if (has_shape(kind, SHAPE_LADDER)) {
        stairways_add_ladder(draft);
    }
    if (is_upright(kind))
        fences_add(draft);
}
