#include "render/house/quads.h"

#include <string.h>

#include "core/random.h"

#define POSITION_SLACK 0.004f
#define COLOUR_SLACK 3.0f

enum { CORNERS = 4, NO_EDGE = -1 };

// A hash table of edges, each of which is its quad's number times four, plus its first corner's.
typedef struct Merger {
    Quads *quads;
    float longest;
    bool *is_gone;
    int32_t *edges;
    uint32_t mask;
} Merger;

static Vertex *corner_of(const Merger *merger, int quad, int corner)
{
    return &merger->quads->items[quad].corners[corner % CORNERS];
}

// It goes by the middle of the edge, so it is the same from either side.
static uint32_t first_bucket(const Merger *merger, const Vertex *from, const Vertex *to)
{
    const float grain = 37.3f; // whose steps fall on no round number
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++)
        key = key << 20 ^ (uint32_t)floor_int(
                              (from->position.raw[axis] + to->position.raw[axis]) * grain + 0.4f);
    return (uint32_t)hash_mix(0, key) & merger->mask;
}

static bool is_between(const Vertex *middle, const Vertex *from, const Vertex *to, float share)
{
    const Colour a = from->colour;
    const Colour b = to->colour;
    const float errors[] = {mix(a.red, b.red, share) - (float)middle->colour.red,
                            mix(a.green, b.green, share) - (float)middle->colour.green,
                            mix(a.blue, b.blue, share) - (float)middle->colour.blue,
                            mix(a.alpha, b.alpha, share) - (float)middle->colour.alpha,
                            mix(from->bone, to->bone, share) - (float)middle->bone};
    for (int i = 0; i < COUNT_OF(errors); i++)
        if (fabsf(errors[i]) > COLOUR_SLACK)
            return false;
    return glms_vec3_distance2(glms_vec3_lerp(from->position, to->position, share),
                               middle->position) < square(POSITION_SLACK);
}

// True if a side of one quad, and a side of the next that starts where it ends, could be one.
static bool continues(const Merger *merger, const Vertex *const side[4])
{
    if (glms_vec3_distance2(side[1]->position, side[2]->position) > square(POSITION_SLACK))
        return false;
    const float length = glms_vec3_distance(side[0]->position, side[3]->position);
    if (length > merger->longest || length < POSITION_SLACK)
        return false;
    const float share = glms_vec3_distance(side[0]->position, side[1]->position) / length;
    return share < 1 && is_between(side[1], side[0], side[3], share) &&
           is_between(side[2], side[0], side[3], share);
}

// Takes in the quad across an edge. False if there is none that fits.
static bool extend(const Merger *merger, int quad, int edge)
{
    Vertex *from = corner_of(merger, quad, edge);
    Vertex *to = corner_of(merger, quad, edge + 1);
    for (uint32_t bucket = first_bucket(merger, from, to); merger->edges[bucket] != NO_EDGE;
         bucket = (bucket + 1) & merger->mask) {
        const int other = merger->edges[bucket] / CORNERS;
        const int start = merger->edges[bucket] % CORNERS;
        if (other == quad || merger->is_gone[other])
            continue;
        const Vertex *const left[] = {corner_of(merger, quad, edge + 3), from,
                                      corner_of(merger, other, start + 1),
                                      corner_of(merger, other, start + 2)};
        const Vertex *const right[] = {corner_of(merger, quad, edge + 2), to,
                                       corner_of(merger, other, start),
                                       corner_of(merger, other, start + 3)};
        if (continues(merger, left) && continues(merger, right)) {
            *from = *left[3];
            *to = *right[3];
            merger->is_gone[other] = true;
            return true;
        }
    }
    return false;
}

static bool can_merge(const Merger *merger, int quad)
{
    return !merger->is_gone[quad] && !quad_is_triangle(&merger->quads->items[quad]);
}

static void index_edges(const Merger *merger)
{
    memset(merger->edges, NO_EDGE, (merger->mask + 1) * sizeof *merger->edges);
    for (int quad = 0; quad < merger->quads->count; quad++)
        for (int edge = 0; edge < CORNERS && can_merge(merger, quad); edge++) {
            uint32_t bucket = first_bucket(merger, corner_of(merger, quad, edge),
                                           corner_of(merger, quad, edge + 1));
            while (merger->edges[bucket] != NO_EDGE)
                bucket = (bucket + 1) & merger->mask;
            merger->edges[bucket] = quad * CORNERS + edge;
        }
}

// First into strips, and then those side by side.
void quads_merge(Quads *quads, float longest)
{
    int buckets = 1;
    while (buckets <= 2 * CORNERS * quads->count)
        buckets *= 2;
    const Merger merger = {quads, longest, NEW(bool, quads->count), NEW(int32_t, buckets),
                           (uint32_t)buckets - 1};
    for (int pass = 0; pass < 2; pass++) {
        index_edges(&merger);
        for (int quad = 0; quad < quads->count; quad++)
            for (int edge = pass; edge < CORNERS && can_merge(&merger, quad);)
                edge += extend(&merger, quad, edge) ? 0 : 2;
    }
    int kept = 0;
    for (int quad = 0; quad < quads->count; quad++)
        if (!merger.is_gone[quad])
            quads->items[kept++] = quads->items[quad];
    quads->count = kept;
    free(merger.is_gone);
    free(merger.edges);
}

void quads_upload(const Quads *quads, Mesh *mesh)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    Triangles vertices = {0};
    Indices indices = {0};
    ARRAY_EACH (const Quad, quad, *quads) {
        const int triangles = quad_is_triangle(quad) ? 1 : 2;
        for (int i = 0; i < 3 * triangles; i++)
            ARRAY_PUSH(indices, (GLuint)(vertices.count + order[i]));
        for (int i = 0; i < 2 + triangles; i++)
            ARRAY_PUSH(vertices, quad->corners[i]);
    }
    mesh_upload_indexed(mesh, &vertices, &indices);
    ARRAY_FREE(vertices);
    ARRAY_FREE(indices);
}
