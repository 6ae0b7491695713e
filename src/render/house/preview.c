#include "render/house/preview.h"

#include "render/geometry.h"
#include "render/house/piece_mesh.h"
#include "render/model/stretch.h"
#include "sim/read_player.h"

#define REFUSED 0xFF3030
#define WEAK 0xFF9028
#define MIDDLING 0xF4E848
#define FIRM 0x50F0A0

enum { MOST_FINE_SITES = 64 };

void preview_free(Preview *preview)
{
    ARRAY_FREE(preview->quads);
    mesh_free(&preview->mesh.mesh);
    glDeleteProgram(preview->program);
}

static Colour colour_of_site(const Plan *plan, const Site *site)
{
    const float weakest = 0.2f;
    const float middling = 0.5f;
    if (site->objection || plan->objection[0] || site->strength == 0)
        return rgba(REFUSED, 0);
    return site->strength < middling ? colour_mix(rgba(WEAK, 0), rgba(MIDDLING, 0),
                                                  smooth_step(weakest, middling, site->strength))
                                     : colour_mix(rgba(MIDDLING, 0), rgba(FIRM, 0),
                                                  smooth_step(middling, 0.85f, site->strength));
}

// What stands round it changes the revision of its patch.
static uint64_t hash_plan(const World *world, const Plan *plan)
{
    const FixtureIndex *index = world->fixtures;
    uint64_t hash = (uint64_t)plan->kind;
    ARRAY_EACH (const Site, site, plan->sites) {
        const Cell cell = site->piece.space.cell;
        const Colour colour = colour_of_site(plan, site);
        hash = hash_bytes(hash, &site->piece.position, sizeof site->piece.position);
        hash = hash_mix(hash_bytes(hash, &colour, sizeof colour),
                        (uint64_t)side_faced(site->piece.yaw));
        if (terrain_contains(world->terrain, cell))
            hash =
                hash_mix(hash, index->patch_revisions[cell.z / PATCH_SIZE * index->patches_across +
                                                      cell.x / PATCH_SIZE]);
    }
    return hash;
}

// It keeps the light and dark of its material, so that its courses and frames can be made out.
static void dye(Quad *quad, Colour colour)
{
    for (Vertex *corner = quad->corners; corner < quad->corners + COUNT_OF(quad->corners); corner++)
        corner->colour =
            colour_scale(colour, mix(0.5f, 1.2f, (float)corner->colour.red / UINT8_MAX));
}

static void remake(Preview *preview, const World *world, const Plan *plan)
{
    const Survey survey = plan_survey(world, plan);
    const LightMap open_air = {0};
    Quads *quads = &preview->quads;
    quads->count = 0;
    ARRAY_EACH (const Site, site, plan->sites) {
        if (!terrain_contains(world->terrain, site->piece.space.cell))
            continue;
        const Form form = form_find(&survey, &site->piece);
        const int first = quads->count;
        piece_mesh_add(
            &(Draft){.survey = &survey,
                     .light = &open_air,
                     .quads = quads,
                     .detail = plan->sites.count > MOST_FINE_SITES ? DETAIL_MIDDLE : DETAIL_NEAR,
                     .piece = &site->piece,
                     .form = &form});
        for (int i = first; i < quads->count; i++)
            dye(&quads->items[i], colour_of_site(plan, site));
    }
    quad_mesh_upload(&preview->mesh, quads);
}

static void add_model(Figures *figures, const Plan *plan, const Site *site)
{
    const float colouring = 0.7f;
    Figure *figure = figures_for_kind(figures, site->piece.kind);
    const Colour colour = colour_with_alpha(colour_of_site(plan, site), colouring);
    const mat4s matrix = matrix_at(site->piece.position, site->piece.yaw);
    figures_add_rigid(figures, figure,
                      glms_scale(matrix, model_stretch(&figure->model, site->piece.kind)), colour);
}

void preview_update(Preview *preview, const View *view, const KindSet *meshed, Figures *figures)
{
    Plan plan =
        view->detached ? (Plan){.kind = NO_SECTION} : building_plan(view->world, view->player);
    const bool has_mesh =
        plan.kind != NO_SECTION && !plan.is_built && kind_set_has(meshed, plan.kind);
    const uint64_t hash = has_mesh ? hash_plan(view->world, &plan) : 0;
    if (has_mesh && hash != preview->plan_hash)
        remake(preview, view->world, &plan);
    preview->plan_hash = hash;
    for (int i = 0; i < plan.sites.count && !has_mesh && !plan.is_built; i++)
        add_model(figures, &plan, &plan.sites.items[i]);
    const PlacedPiece *piece = plan.sites.count > 0 ? &plan.sites.items[0].piece : NULL;
    preview->range =
        piece && defence_has_range(piece->kind) ? piece->kind->building.trigger_range : 0;
    preview->post = piece ? flat(piece->position) : (Vec2){0};
    plan_free(&plan);
}

// Its depth is drawn first, so that only its nearest faces are blended.
void preview_draw(const Preview *preview)
{
    if (preview->plan_hash == 0)
        return;
    glUseProgram(preview->program);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    mesh_draw(&preview->mesh.mesh);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    mesh_draw(&preview->mesh.mesh);
}
