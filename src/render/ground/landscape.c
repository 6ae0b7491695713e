#include "render/ground/landscape.h"

#include "config/region_lookup.h"
#include "render/ground/ground_paint.h"
#include "render/ground/water_mesh.h"
#include "render/shader.h"

#define RIPPLE_DISTANCE 32.0f    // as in shaders/water.vert
#define WIDEST_GLITTER 23.0f     // degrees from the sun's reflection
#define FINE_CLUSTER_SHARE 0.75f // of the fine distance
#define DEEPS_WITHIN 40.0f
#define DIVING_HEIGHT 1.2f
#define REVISION_OF_DEEPS 0x40000000U

enum { COARSEST_STEP = CLUSTER_SIZE, REFINEMENTS_PER_FRAME = 3 };

static Area cells_of(const Terrain *terrain, Cell chunk)
{
    const Cell low = {chunk.x * CHUNK_SIZE, chunk.z * CHUNK_SIZE};
    return (Area){low,
                  {min_int(low.x + CHUNK_SIZE, terrain->width) - 1,
                   min_int(low.z + CHUNK_SIZE, terrain->depth) - 1}};
}

static void measure(Chunk *chunk, const Terrain *terrain, Area cells)
{
    chunk->low = chunk->high = terrain->water_level;
    AREA_EACH (cell, cells) {
        const float height =
            terrain_corner(terrain, cell.x, cell.z) + cell_lift(terrain_flags(terrain, cell));
        chunk->low = min_float(chunk->low, height);
        chunk->high = max_float(chunk->high, height);
    }
}

static void free_chunks(Landscape *landscape)
{
    for (int i = 0; i < landscape->across * landscape->down; i++) {
        clusters_free(&landscape->chunks[i].ground);
        clusters_free(&landscape->chunks[i].cover);
        clusters_free(&landscape->chunks[i].water);
    }
    free(landscape->chunks);
}

void landscape_change_terrain(Landscape *landscape, const Terrain *terrain)
{
    free_chunks(landscape);
    landscape->across = chunks_across(terrain->width);
    landscape->down = chunks_across(terrain->depth);
    landscape->chunks = NEW(Chunk, landscape->across * landscape->down);
    const Area all = {{0, 0}, {landscape->across - 1, landscape->down - 1}};
    AREA_EACH (at, all)
        measure(&landscape->chunks[at.z * landscape->across + at.x], terrain,
                cells_of(terrain, at));
}

bool landscape_init(Landscape *landscape, const Terrain *terrain, const char *game_folder,
                    Error *error)
{
    *landscape = (Landscape){0};
    landscape_change_terrain(landscape, terrain);
    return shader_load(&landscape->water_program,
                       (ShaderDesc){game_folder, "water.vert", "water.frag", .faceted = false},
                       error) &&
           shader_load(&landscape->distant_water_program,
                       (ShaderDesc){game_folder, "water.vert", "water.frag", .variant = "DISTANT"},
                       error);
}

void landscape_free(Landscape *landscape)
{
    free_chunks(landscape);
    clusters_free(&landscape->ocean);
    ARRAY_FREE(landscape->in_view);
    ARRAY_FREE(landscape->scratch);
    glDeleteProgram(landscape->ground_program);
    glDeleteProgram(landscape->water_program);
    glDeleteProgram(landscape->distant_water_program);
}

// It changes when a reload repaints the ground.
static uint32_t regions_revision(const Config *config)
{
    const RegionTable regions = config_regions(config);
    uint64_t hash = 0;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        hash = hash_bytes(hash, regions.of[biome], offsetof(RegionSettings, title));
    return (uint32_t)hash;
}

// Shade and walls reach over a chunk's border, so its neighbours' changes count too.
static uint32_t revision_around(const Landscape *landscape, const Terrain *terrain, Cell chunk)
{
    const Area around = {
        {max_int(chunk.x - 1, 0), max_int(chunk.z - 1, 0)},
        {min_int(chunk.x + 1, landscape->across - 1), min_int(chunk.z + 1, landscape->down - 1)}};
    uint32_t sum = (uint32_t)landscape->lushness;
    AREA_EACH (at, around)
        sum += terrain->chunk_revisions[at.z * landscape->across + at.x];
    return sum;
}

// A plot or a bed leaves the terrain as it was, so they are sought whenever the buildings change.
static void follow_tillage(Chunk *chunk, const World *world, Area cells)
{
    const FixtureIndex *index = world->fixtures;
    const Area near = area_overlap(area_grown(cells, 1), terrain_area(world->terrain));
    const Area patches = {{near.low.x / PATCH_SIZE, near.low.z / PATCH_SIZE},
                          {near.high.x / PATCH_SIZE, near.high.z / PATCH_SIZE}};
    uint32_t sum = 0;
    AREA_EACH (at, patches)
        sum += index->patch_revisions[at.z * index->patches_across + at.x];
    if (sum != chunk->buildings_revision)
        chunk->tillage = ground_paint_tillage(world, cells);
    chunk->buildings_revision = sum;
}

static void remake(Landscape *landscape, Chunk *chunk, const World *world, Area cells, int step,
                   bool has_deeps)
{
    const ChunkDesc desc = {.world = world,
                            .cells = cells,
                            .step = step,
                            .lushness = landscape->lushness,
                            .scratch = &landscape->scratch,
                            .has_deeps = has_deeps};
    chunk_mesh_ground(&desc, &chunk->ground, &chunk->cover);
    water_mesh_chunk(&desc, &chunk->water);
    measure(chunk, world->terrain, cells);
    chunk->step = step;
}

static int compare_distances(const void *a, const void *b)
{
    const float first = ((const ChunkInView *)a)->distance;
    const float second = ((const ChunkInView *)b)->distance;
    return (first > second) - (first < second);
}

void landscape_update(Landscape *landscape, const View *view, float fine_distance, float furthest)
{
    const Terrain *terrain = view->world->terrain;
    const Area all = {{0, 0}, {landscape->across - 1, landscape->down - 1}};
    const float half = CHUNK_SIZE / 2.0f;
    const uint32_t paint = regions_revision(view->world->config);
    // The deeps are made as one swims, so that bobbing under and out does not remake them.
    const bool may_dive = view->eye.y < terrain->water_level + DIVING_HEIGHT &&
                          terrain_base_height(terrain, flat(view->eye)) < terrain->water_level;
    int refinements = 0;
    landscape->in_view.count = 0;
    AREA_EACH (at, all) {
        Chunk *chunk = &landscape->chunks[at.z * landscape->across + at.x];
        const vec3s centre = VEC3((float)(at.x * CHUNK_SIZE) + half, (chunk->low + chunk->high) / 2,
                                  (float)(at.z * CHUNK_SIZE) + half);
        const float distance =
            vec2_length((Vec2){max_float(fabsf(centre.x - view->eye.x) - half, 0),
                               max_float(fabsf(centre.z - view->eye.z) - half, 0)});
        if (distance > furthest ||
            !view_sees(view, centre, sqrtf(2 * square(half) + square(chunk->high - centre.y + 2))))
            continue;
        int step = 1;
        while (step < COARSEST_STEP && distance > fine_distance * (float)step)
            step *= 2;
        if (step == 1)
            follow_tillage(chunk, view->world, cells_of(terrain, at));
        const bool has_deeps =
            may_dive && distance < DEEPS_WITHIN && chunk->low < chunk_lowest_seen(terrain);
        // What is near or far out of date is remade now; the rest takes turns, to avoid a hitch.
        const uint32_t revision = paint + chunk->tillage + (has_deeps ? REVISION_OF_DEEPS : 0U) +
                                  revision_around(landscape, terrain, at);
        const bool urgent =
            chunk->step == 0 || chunk->step > 2 * step || distance < fine_distance / 3;
        if ((chunk->step != step || chunk->revision != revision) &&
            (urgent || refinements++ < REFINEMENTS_PER_FRAME)) {
            remake(landscape, chunk, view->world, cells_of(terrain, at), step, has_deeps);
            chunk->revision = revision;
        }
        ARRAY_PUSH(landscape->in_view, (ChunkInView){chunk, distance});
    }
    water_mesh_ocean(&landscape->ocean, &landscape->scratch, view, furthest);
    if (landscape->in_view.count > 1)
        qsort(landscape->in_view.items, (size_t)landscape->in_view.count, sizeof(ChunkInView),
              compare_distances);
}

void landscape_draw_ground(const Landscape *landscape, const View *view, float fine_distance)
{
    glUseProgram(landscape->ground_program);
    glUniform1f(glGetUniformLocation(landscape->ground_program, "cover_distance"), fine_distance);
    ARRAY_EACH (const ChunkInView, seen, landscape->in_view)
        clusters_draw(&seen->chunk->ground, view, FINE_CLUSTER_SHARE * fine_distance);
    glDisable(GL_CULL_FACE);
    ARRAY_EACH (const ChunkInView, seen, landscape->in_view)
        clusters_draw(&seen->chunk->cover, view, fine_distance + CLUSTER_SIZE / 2.0f);
    glEnable(GL_CULL_FACE);
}

// What decides whether water needs its ripples.
typedef struct Glitter {
    const View *view;
    vec3s sun;
    bool wanted; // those that do, or the rest
} Glitter;

static bool is_wanted(const Cluster *cluster, const void *context)
{
    const Glitter *glitter = context;
    const vec3s offset = glms_vec3_sub(cluster->centre, glitter->view->eye);
    const float radius = vec2_length(flat(cluster->half));
    const float distance = vec2_length(flat(offset));
    if (distance - radius < RIPPLE_DISTANCE)
        return glitter->wanted;
    const float aside = glm_deg(glms_vec3_angle(VEC3(offset.x, -offset.y, offset.z), glitter->sun));
    const bool glitters = glitter->view->conditions.overcast < 1 &&
                          aside < WIDEST_GLITTER + glm_deg(radius / distance);
    return glitters == glitter->wanted;
}

void landscape_draw_water(const Landscape *landscape, const View *view, vec3s sun)
{
    for (int ripples = 0; ripples <= 1; ripples++) {
        const Glitter glitter = {view, sun, ripples};
        glUseProgram(ripples ? landscape->water_program : landscape->distant_water_program);
        ARRAY_EACH (const ChunkInView, seen, landscape->in_view)
            clusters_draw_chosen(&seen->chunk->water, view, is_wanted, &glitter);
        clusters_draw_chosen(&landscape->ocean, view, is_wanted, &glitter);
    }
}
