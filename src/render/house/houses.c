#include "render/house/houses.h"

#include <string.h>

#include "render/house/piece_mesh.h"
#include "render/house/sides.h"

#define ALWAYS_NEAR 3.0f // metres
#define OVERHANG 2.0f

// What one frame may spend on patches that can wait, in pieces made in full detail.
enum { WORK_PER_FRAME = 100, WORK_OF_SURVEY = 25 };

static void free_patch(CachedPatch *cached)
{
    if (!cached)
        return;
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        mesh_free(&cached->meshes[detail].mesh);
    patch_free(&cached->patch);
    free(cached);
}

void houses_forget(Houses *houses)
{
    for (int i = 0; houses->patches && i < houses->across * houses->down; i++)
        free_patch(houses->patches[i]);
    free(houses->patches);
    houses->patches = NULL;
    houses->across = houses->down = houses->in_range.count = 0;
}

void houses_free(Houses *houses)
{
    houses_forget(houses);
    ARRAY_FREE(houses->in_range);
    ARRAY_FREE(houses->scratch);
    ARRAY_FREE(houses->swinging);
    mesh_free(&houses->swinging_mesh.mesh);
    glDeleteProgram(houses->program);
}

static uint64_t hash_looks(const Config *config)
{
    uint64_t hash = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        const Kind *kind = config_kind(config, id);
        if (!config_is_concrete(config, id, FOR_BUILDINGS))
            continue;
        const float looks[] = {(float)kind->tint, (float)kind->building.material, kind->hp,
                               kind->item.flame};
        hash = hash_bytes(hash_bytes(hash, looks, sizeof looks), kind->model, strlen(kind->model));
    }
    return hash;
}

// A change of shape forms the pieces again, but one of colour does not.
static void follow_config(Houses *houses, const World *world)
{
    const uint64_t hash = hash_looks(world->config);
    if (houses->patches && hash == houses->config_hash)
        return;
    houses_forget(houses);
    houses->config_hash = hash;
    houses->meshed = kinds_with_meshes(world->config);
    houses->across = (world->terrain->width + PATCH_SIZE - 1) / PATCH_SIZE;
    houses->down = (world->terrain->depth + PATCH_SIZE - 1) / PATCH_SIZE;
    houses->patches = NEW(CachedPatch *, houses->across * houses->down);
}

static uint32_t revision_at(const World *world, Cell at)
{
    return world->fixtures->patch_revisions[at.z * world->fixtures->patches_across + at.x];
}

static void locate(CachedPatch *cached, const View *view)
{
    const float half = PATCH_SIZE / 2.0f;
    const Interval heights = cached->patch.heights;
    const vec3s middle = VEC3((float)cached->patch.first.x + half, (heights.low + heights.high) / 2,
                              (float)cached->patch.first.z + half);
    const vec3s size = VEC3(half, (heights.high - heights.low) / 2, half);
    const vec3s outside = glms_vec3_sub(glms_vec3_abs(glms_vec3_sub(view->eye, middle)), size);
    cached->distance = glms_vec3_norm(glms_vec3_maxv(outside, GLMS_VEC3_ZERO));
    cached->is_in_view = view_sees_box(view, middle, glms_vec3_adds(size, OVERHANG));
}

static int compare_distances(const void *a, const void *b)
{
    const CachedPatch *first = *(CachedPatch *const *)a;
    const CachedPatch *second = *(CachedPatch *const *)b;
    return (first->distance > second->distance) - (first->distance < second->distance);
}

static void survey(const Houses *houses, CachedPatch *cached, const World *world)
{
    const Cell first = cached->patch.first;
    patch_survey(&cached->patch, world, &houses->meshed);
    cached->stamp = patch_stamp(&cached->patch, world);
    cached->revision = revision_at(world, (Cell){first.x / PATCH_SIZE, first.z / PATCH_SIZE});
}

static void gather(Houses *houses, const View *view, float range)
{
    const Area cells = area_around(flat(view->eye), range);
    const Area near = area_overlap((Area){{cells.low.x / PATCH_SIZE, cells.low.z / PATCH_SIZE},
                                          {cells.high.x / PATCH_SIZE, cells.high.z / PATCH_SIZE}},
                                   (Area){{0, 0}, {houses->across - 1, houses->down - 1}});
    houses->in_range.count = 0;
    for (int z = near.low.z; z <= near.high.z; z++)
        for (int x = near.low.x; x <= near.high.x; x++) {
            if (revision_at(view->world, (Cell){x, z}) == 0)
                continue;
            CachedPatch **cached = &houses->patches[z * houses->across + x];
            if (!*cached) {
                *cached = NEW(CachedPatch, 1);
                (*cached)->patch.first = (Cell){x * PATCH_SIZE, z * PATCH_SIZE};
                survey(houses, *cached, view->world);
            }
            locate(*cached, view);
            if ((*cached)->distance < range)
                ARRAY_PUSH(houses->in_range, *cached);
        }
    if (houses->in_range.count > 1)
        qsort(houses->in_range.items, (size_t)houses->in_range.count, sizeof(CachedPatch *),
              compare_distances);
}

// The triangles that a view in each direction would have so far. Detail goes by the fullest of
// those that a patch is in, so that nothing changes as the head turns.
typedef struct Load {
    int triangles[DIRECTIONS];
} Load;

// A bit for each direction in which a view has it.
static unsigned views_of(const CachedPatch *cached, vec3s eye)
{
    const float half_view = 55; // degrees
    const float half = PATCH_SIZE / 2.0f;
    const Vec2 way = {(float)cached->patch.first.x + half - eye.x,
                      (float)cached->patch.first.z + half - eye.z};
    const float spread = half_view + glm_deg(atan2f(half, cached->distance));
    unsigned views = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (fabsf(angle_between(yaw_of(way), 360.0f / DIRECTIONS * (float)direction)) < spread)
            views |= 1U << direction;
    return views;
}

static int triangles_at(const CachedPatch *cached, Detail detail)
{
    return cached->meshes[detail].mesh.count / 3;
}

// Close by, what is only in the middle detail still looks like a house, so some is kept for that.
static Detail detail_allowed(const HouseAllowance *allowance, const CachedPatch *cached,
                             const Load *load, unsigned views)
{
    static const float shares[DETAIL_FAR] = {0.4f, 1};
    int fullest = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        fullest = has_direction(views, direction) ? max_int(fullest, load->triangles[direction])
                                                  : fullest;
    Detail detail = DETAIL_NEAR;
    while (detail < DETAIL_FAR && cached->distance > ALWAYS_NEAR &&
           (cached->distance > allowance->distances[detail] ||
            (float)fullest > shares[detail] * (float)allowance->triangles))
        detail++;
    return detail;
}

// Each piece is drawn however far off it is, and takes its share.
static HouseAllowance allowance_left(const Houses *houses, HouseAllowance allowance)
{
    const int least = allowance.triangles / 8;
    ARRAY_EACH (CachedPatch *const, cached, houses->in_range)
        allowance.triangles =
            max_int(allowance.triangles - 4 * (*cached)->patch.pieces.count, least);
    return allowance;
}

// Returns the work that it took.
static int remake(Houses *houses, CachedPatch *cached, const World *world, Detail detail)
{
    houses->scratch.count = 0;
    patch_add_quads(&cached->patch, world, detail, &houses->scratch);
    quad_mesh_upload(&cached->meshes[detail], &houses->scratch);
    cached->made_from[detail] = cached->patch.signature;
    return cached->patch.pieces.count >> detail;
}

// A patch that has itself changed is surveyed at once, as its pieces may have gone. For all else
// the last mesh will do until there is time. Returns the work that is left.
static int refresh(Houses *houses, CachedPatch *cached, const World *world, Detail wanted, int work)
{
    const Cell first = cached->patch.first;
    const bool has_changed =
        cached->revision != revision_at(world, (Cell){first.x / PATCH_SIZE, first.z / PATCH_SIZE});
    if (has_changed || (work > 0 && cached->stamp != patch_stamp(&cached->patch, world))) {
        survey(houses, cached, world);
        work -= WORK_OF_SURVEY;
    }
    if (cached->made_from[wanted] != cached->patch.signature && work > 0)
        work -= remake(houses, cached, world, wanted);
    if (cached->made_from[wanted] == cached->patch.signature) {
        cached->detail = wanted;
    } else if (!cached->made_from[cached->detail]) {
        cached->detail = DETAIL_FAR;
        work -= remake(houses, cached, world, DETAIL_FAR);
    }
    return work;
}

void houses_update(Houses *houses, const View *view, const HousesDesc *desc)
{
    follow_config(houses, view->world);
    gather(houses, view, desc->range);
    int work = desc->seconds > 0 ? WORK_PER_FRAME : INT32_MAX;
    const HouseAllowance allowance = allowance_left(houses, desc->allowance);
    Load load = {0};
    houses->swinging.count = 0;
    ARRAY_EACH (CachedPatch *, each, houses->in_range) {
        CachedPatch *cached = *each;
        const unsigned views = views_of(cached, view->eye);
        const Detail wanted = detail_allowed(&allowance, cached, &load, views);
        patch_swing_doors(&cached->patch, view->world, wanted == DETAIL_NEAR ? desc->seconds : 0,
                          &houses->swinging);
        if (cached->is_in_view || wanted != DETAIL_FAR || cached->distance < desc->shadow_range)
            work = refresh(houses, cached, view->world, wanted, work);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            load.triangles[direction] +=
                has_direction(views, direction) ? triangles_at(cached, wanted) : 0;
    }
    quad_mesh_upload(&houses->swinging_mesh, &houses->swinging);
}

void houses_draw(const Houses *houses, vec3s eye)
{
    glUseProgram(houses->program);
    quad_mesh_draw(&houses->swinging_mesh, eye);
    ARRAY_EACH (CachedPatch *const, cached, houses->in_range)
        if ((*cached)->is_in_view)
            quad_mesh_draw(&(*cached)->meshes[(*cached)->detail], eye);
}

void houses_draw_casters(const Houses *houses, float range)
{
    mesh_draw(&houses->swinging_mesh.mesh);
    ARRAY_EACH (CachedPatch *const, cached, houses->in_range)
        if ((*cached)->distance < range * ((*cached)->is_in_view ? 2 : 0.5f))
            mesh_draw(&(*cached)->meshes[(*cached)->detail].mesh);
}

static const CachedPatch *patch_under(const Houses *houses, const World *world, vec3s point)
{
    const Cell cell = cell_at(flat(point));
    return houses->patches && terrain_contains(world->terrain, cell)
               ? houses->patches[cell.z / PATCH_SIZE * houses->across + cell.x / PATCH_SIZE]
               : NULL;
}

// Whoever is on a roof is on the level under it, but not under cover.
static int level_at(const World *world, vec3s feet)
{
    const int level = space_at(world, feet).level;
    const Entity roof = piece_in(world, (Space){cell_at(flat(feet)), level}, CELL_SLOT_ROOF);
    return roof.id && feet.y > form_of(world, roof)->head - ROOF_PITCH / 2 ? LEVELS : level;
}

Lighting houses_light_at(const Houses *houses, const World *world, vec3s feet)
{
    const float middle = 0.6f;
    const CachedPatch *cached = patch_under(houses, world, feet);
    return cached ? light_map_sample(&cached->patch.light, level_at(world, feet),
                                     raised(feet, middle), GLMS_VEC3_ZERO)
                  : (Lighting){0};
}

bool houses_hide(const Houses *houses, const World *world, vec3s feet)
{
    const CachedPatch *cached = patch_under(houses, world, feet);
    if (!cached || cached->detail != DETAIL_FAR || cached->distance < PATCH_SIZE)
        return false;
    const LightNode *node = light_map_node(&cached->patch.light, level_at(world, feet), flat(feet));
    return node && node->is_shut_in;
}
