#include "render/skinned/simplify.h"

#include <string.h>

#include "core/random.h"

#define WORTH_MAKING 0.6f // of the triangles of the level before, at most
#define FINEST_CELL 0.002f
#define COARSEST_CELL 1.0f // in a model that is about 1 tall

enum { SEARCH_STEPS = 7 };

static const int most_triangles[MAX_SKINNED_LEVELS] = {0, 6000, 1600, 500};

typedef struct GroupKey {
    int32_t parts[4];
} GroupKey;

// Vertices that are merged, as sums until they are divided by `count`.
typedef struct Merged {
    vec3s position, normal;
    vec4s colour;
    vec2s uv;
    float count;
    int made; // its index in the coarse mesh, counting from 1
} Merged;

// Sets each key's group to the index of the first that equals it.
static void group(const GroupKey *keys, int count, int *groups)
{
    const uint32_t size = 2 * (uint32_t)count + 1;
    int *firsts = NEW(int, (int)size); // counting from 1
    for (int i = 0; i < count; i++) {
        uint32_t slot = (uint32_t)hash_bytes(0, &keys[i], sizeof keys[i]) % size;
        while (firsts[slot] && memcmp(&keys[firsts[slot] - 1], &keys[i], sizeof keys[i]) != 0)
            slot = (slot + 1) % size;
        firsts[slot] = firsts[slot] ? firsts[slot] : i + 1;
        groups[i] = firsts[slot] - 1;
    }
    free(firsts);
}

// Those that follow different joints are kept apart, or two legs would be joined.
static void find_cells(const SkinnedMesh *mesh, const vec3s *positions, float side, int *cells)
{
    const float furthest = 1e6f;
    GroupKey *keys = NEW(GroupKey, mesh->vertices.count);
    for (int i = 0; i < mesh->vertices.count; i++) {
        for (int axis = 0; axis < 3; axis++)
            keys[i].parts[axis] =
                floor_int(clamp(positions[i].raw[axis] / side, -furthest, furthest));
        keys[i].parts[3] = mesh->vertices.items[i].bindings[0];
    }
    group(keys, mesh->vertices.count, cells);
    free(keys);
}

static bool survives(const GLuint *corners, const int *cells)
{
    const int a = cells[corners[0]];
    const int b = cells[corners[1]];
    const int c = cells[corners[2]];
    return a != b && b != c && c != a;
}

// The smallest cells that leave no more than so many triangles.
static void choose_cells(const SkinnedMesh *mesh, const vec3s *positions, int most, int *cells)
{
    float fine = FINEST_CELL;
    float coarse = COARSEST_CELL;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        const float side = sqrtf(fine * coarse);
        find_cells(mesh, positions, side, cells);
        int left = 0;
        for (int i = 0; i < mesh->indices.count; i += 3)
            left += survives(&mesh->indices.items[i], cells);
        if (left > most)
            fine = side;
        else
            coarse = side;
    }
    find_cells(mesh, positions, coarse, cells);
}

static int island_of(int *links, int vertex)
{
    while (links[vertex] != vertex)
        vertex = links[vertex] = links[links[vertex]];
    return vertex;
}

// A cell has a vertex for each island of joined triangles in it. The islands lie apart in the
// texture, or meet at a crease, so their paint and normals are not to be mixed.
static int *find_patches(const SkinnedMesh *mesh, const int *cells)
{
    const int count = mesh->vertices.count;
    int *links = NEW(int, count);
    for (int i = 0; i < count; i++)
        links[i] = i;
    for (int i = 0; i < mesh->indices.count; i++) {
        const int first = island_of(links, (int)mesh->indices.items[i - i % 3]);
        links[island_of(links, (int)mesh->indices.items[i])] = first;
    }
    GroupKey *keys = NEW(GroupKey, count);
    for (int i = 0; i < count; i++)
        keys[i] = (GroupKey){{cells[i], island_of(links, i)}};
    group(keys, count, links);
    free(keys);
    return links;
}

static Merged *merge(const SkinnedMesh *mesh, const int *groups)
{
    Merged *all = NEW(Merged, mesh->vertices.count);
    for (int i = 0; i < mesh->vertices.count; i++) {
        const SkinnedVertex *vertex = &mesh->vertices.items[i];
        const Colour colour = vertex->colour;
        Merged *sum = &all[groups[i]];
        sum->position = glms_vec3_add(sum->position, vertex->position);
        sum->normal = glms_vec3_add(sum->normal, skinned_normal(vertex));
        sum->colour = glms_vec4_add(sum->colour,
                                    (vec4s){{colour.red, colour.green, colour.blue, colour.alpha}});
        sum->uv = glms_vec2_add(sum->uv, vertex->uv);
        sum->count++;
    }
    return all;
}

// Its place and weights are its whole cell's, so that no seam opens.
static SkinnedVertex merged_vertex(SkinnedVertex first, const Merged *cell, const Merged *patch)
{
    const vec4s colour = glms_vec4_divs(patch->colour, patch->count);
    first.position = glms_vec3_divs(cell->position, cell->count);
    first.uv = glms_vec2_divs(patch->uv, patch->count);
    first.colour =
        (Colour){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, (uint8_t)colour.w};
    skinned_set_normal(&first, patch->normal);
    return first;
}

// A rig with a great many joints may not come down so far. It is cut off at twice as many.
static SkinnedMesh simplified(const SkinnedMesh *mesh, const mat4s *palette, int most)
{
    vec3s *positions = skinned_positions(mesh, palette);
    int *cells = NEW(int, mesh->vertices.count);
    choose_cells(mesh, positions, most, cells);
    int *patches = find_patches(mesh, cells);
    Merged *by_cell = merge(mesh, cells);
    Merged *by_patch = merge(mesh, patches);
    SkinnedMesh coarse = {0};
    ARRAY_EACH (const SkinnedPart, part, mesh->parts) {
        const int first = coarse.indices.count;
        for (int i = part->first; i < part->first + part->count; i++) {
            if (!survives(&mesh->indices.items[i - i % 3], cells) ||
                coarse.indices.count == 6 * most)
                continue;
            const int cell = cells[mesh->indices.items[i]];
            Merged *patch = &by_patch[patches[mesh->indices.items[i]]];
            if (!patch->made) {
                ARRAY_PUSH(coarse.vertices,
                           merged_vertex(mesh->vertices.items[cell], &by_cell[cell], patch));
                patch->made = coarse.vertices.count;
            }
            ARRAY_PUSH(coarse.indices, (GLuint)patch->made - 1);
        }
        if (coarse.indices.count > first)
            ARRAY_PUSH(coarse.parts,
                       (SkinnedPart){part->material, first, coarse.indices.count - first});
    }
    free(by_patch);
    free(by_cell);
    free(patches);
    free(cells);
    free(positions);
    return coarse;
}

void simplify_add_levels(Skinned *skinned, const mat4s *palette)
{
    skinned->level_count = 1;
    for (int i = 1; i < MAX_SKINNED_LEVELS; i++) {
        const SkinnedMesh *last = &skinned->levels[skinned->level_count - 1];
        if ((float)(3 * most_triangles[i]) > WORTH_MAKING * (float)last->indices.count)
            continue;
        skinned->levels[skinned->level_count++] = simplified(last, palette, most_triangles[i]);
    }
}
