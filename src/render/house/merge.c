#include "render/house/merge.h"

#include <string.h>

#include "core/random.h"

#define POSITION_SLACK 0.004f
#define COLOUR_SLACK 3.0f

enum { CORNERS = 4, NO_EDGE = -1, PASSES = 3 };

// A hash table of edges, each of which is its quad's number times four, plus its first corner's.
typedef struct Merger {
    Quads *quads;
    Tolerance tolerance;
    bool *is_gone;
    int32_t *edges;
    uint32_t mask;
} Merger;

static const Vertex *corner_of(const Quad *quad, int corner)
{
    return &quad->corners[corner % quad_corner_count(quad)];
}

// It goes by the middle of the edge, so it is the same from either side.
static uint32_t first_bucket(const Merger *merger, const Quad *quad, int edge)
{
    const float grain = 37.3f; // whose steps fall on no round number
    const vec3s sum =
        glms_vec3_add(corner_of(quad, edge)->position, corner_of(quad, edge + 1)->position);
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++)
        key = key << 20 ^ (uint32_t)floor_int(sum.raw[axis] * grain + 0.4f);
    return (uint32_t)hash_mix(0, key) & merger->mask;
}

// True if a corner is where, and looks as, an edge would at some share of its way.
static bool lies_on(const Merger *merger, const Vertex *corner, const Vertex *from,
                    const Vertex *to, float share)
{
    const Colour colour = colour_mix(from->colour, to->colour, share);
    const float light = merger->tolerance.light;
    return glms_vec3_distance2(glms_vec3_lerp(from->position, to->position, share),
                               corner->position) < square(POSITION_SLACK) &&
           (float)max_int(abs(colour.red - corner->colour.red),
                          max_int(abs(colour.green - corner->colour.green),
                                  abs(colour.blue - corner->colour.blue))) <= COLOUR_SLACK &&
           (float)abs(colour.alpha - corner->colour.alpha) <= light * UINT8_MAX &&
           fabsf(mix(from->bone, to->bone, share) - (float)corner->bone) <=
               light * QUAD_FULL_SHELTER;
}

// True if the outline could go straight past a corner.
static bool is_needless(const Merger *merger, const Vertex *corner, const Vertex *from,
                        const Vertex *to)
{
    const float length = glms_vec3_distance(from->position, to->position);
    const float part = glms_vec3_distance(from->position, corner->position);
    return part < length && length <= merger->tolerance.longest &&
           lies_on(merger, corner, from, to, part / length);
}

static bool face_alike(const Vertex *a, const Vertex *b)
{
    return abs(a->normal[0] - b->normal[0]) + abs(a->normal[1] - b->normal[1]) +
               abs(a->normal[2] - b->normal[2]) <=
           2;
}

static bool is_convex(const Vertex *corner, const Vertex *from, const Vertex *to)
{
    return glms_vec3_dot(triangle_normal(from->position, corner->position, to->position),
                         vertex_normal(corner)) > 0;
}

// Takes in another across an edge of each. False if the two would have more than four corners.
static bool join(const Merger *merger, Quad *quad, int edge, const Quad *other, int other_edge)
{
    const Quad *const parts[] = {quad, other};
    const int ends[] = {edge + 1, other_edge + 1};
    Vertex outline[2 * CORNERS];
    int count = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Vertex *shared = corner_of(parts[i], ends[i]);
        const Vertex *twin = corner_of(parts[!i], ends[!i] - 1);
        const Vertex *before = corner_of(parts[!i], ends[!i] + quad_corner_count(parts[!i]) - 2);
        const Vertex *after = corner_of(parts[i], ends[i] + 1);
        if (!face_alike(shared, twin) || !lies_on(merger, shared, twin, twin, 0))
            return false;
        if (!is_needless(merger, shared, before, after)) {
            if (!is_convex(shared, before, after))
                return false;
            outline[count++] = *shared;
        }
        for (int corner = 1; corner < quad_corner_count(parts[i]) - 1; corner++)
            outline[count++] = *corner_of(parts[i], ends[i] + corner);
    }
    if (count < 3 || count > CORNERS)
        return false;
    *quad = (Quad){{outline[0], outline[1], outline[2], outline[count - 1]}};
    return true;
}

// Level rows are made first, as those are what can then be stacked.
static bool crosses_row(const Quad *quad, int edge)
{
    const vec3s way = glms_vec3_abs(
        glms_vec3_sub(corner_of(quad, edge + 1)->position, corner_of(quad, edge)->position));
    const bool is_level = fabsf(vertex_normal(quad->corners).y) > 0.99f;
    return is_level ? way.z > way.x : way.y > POSITION_SLACK;
}

// False if there is none beside it that fits.
static bool extend(const Merger *merger, int number, bool only_along_row)
{
    Quad *quad = &merger->quads->items[number];
    for (int edge = 0; edge < quad_corner_count(quad); edge++) {
        if (only_along_row && !crosses_row(quad, edge))
            continue;
        for (uint32_t bucket = first_bucket(merger, quad, edge); merger->edges[bucket] != NO_EDGE;
             bucket = (bucket + 1) & merger->mask) {
            const int other = merger->edges[bucket] / CORNERS;
            if (other != number && !merger->is_gone[other] &&
                join(merger, quad, edge, &merger->quads->items[other],
                     merger->edges[bucket] % CORNERS)) {
                merger->is_gone[other] = true;
                return true;
            }
        }
    }
    return false;
}

static void index_edges(const Merger *merger)
{
    memset(merger->edges, NO_EDGE, (merger->mask + 1) * sizeof *merger->edges);
    for (int number = 0; number < merger->quads->count; number++) {
        const Quad *quad = &merger->quads->items[number];
        for (int edge = 0; edge < quad_corner_count(quad); edge++) {
            uint32_t bucket = first_bucket(merger, quad, edge);
            while (merger->edges[bucket] != NO_EDGE)
                bucket = (bucket + 1) & merger->mask;
            merger->edges[bucket] = number * CORNERS + edge;
        }
    }
}

static void drop_the_gone(const Merger *merger)
{
    Quads *quads = merger->quads;
    int kept = 0;
    for (int number = 0; number < quads->count; number++) {
        if (!merger->is_gone[number])
            quads->items[kept++] = quads->items[number];
        merger->is_gone[number] = false;
    }
    quads->count = kept;
}

void quads_merge(Quads *quads, Tolerance tolerance)
{
    int buckets = 1;
    while (buckets <= 2 * CORNERS * quads->count)
        buckets *= 2;
    const Merger merger = {.quads = quads,
                           .tolerance = tolerance,
                           .is_gone = NEW(bool, quads->count),
                           .edges = NEW(int32_t, buckets),
                           .mask = (uint32_t)buckets - 1};
    for (int pass = 0; pass < PASSES; pass++) {
        index_edges(&merger);
        for (int number = 0; number < quads->count; number++)
            while (!merger.is_gone[number] && extend(&merger, number, pass == 0)) {
            }
        drop_the_gone(&merger);
    }
    free(merger.is_gone);
    free(merger.edges);
}
