#include "render/model/tree_cutting.h"

#define SAPWOOD 0xFFD49C
#define HEARTWOOD 0xE4A468
#define HEART_SHARE 0.55f // of the way from the pith to the bark
#define ROOF_SLOPE 0.8f   // of a notch
#define FLOOR_SLOPE 0.35f
#define TRUNK_WITHIN 3.0f // of its radii from the origin; what is further out is a bough
#define SAME_POINT 0.001f

enum { MOST_CORNERS = 6, SPLINTERS = 4 };

typedef struct Polygon {
    int count;
    vec3s corners[MOST_CORNERS];
} Polygon;

// Where a plane crosses one face.
typedef struct Edge {
    vec3s ends[2];
    Colour bark;
    int outline; // the same for all the edges that are joined
} Edge;

typedef ARRAY(Edge) Edges;

// A plane that every point is behind.
static const vec4s no_limit = {{0, 0, 0, -1}};

static vec4s plane_through(vec3s point, vec3s normal)
{
    return glms_vec4(normal, -glms_vec3_dot(normal, point));
}

static float side_of(vec4s plane, vec3s point)
{
    return glms_vec3_dot(glms_vec3(plane), point) + plane.w;
}

// Keeps what is in front of the plane.
static Polygon clipped(Polygon polygon, vec4s plane)
{
    Polygon kept = {0};
    for (int i = 0; i < polygon.count; i++) {
        const vec3s from = polygon.corners[i];
        const vec3s to = polygon.corners[(i + 1) % polygon.count];
        const float here = side_of(plane, from);
        const float there = side_of(plane, to);
        if (here >= 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = from;
        if ((here >= 0) != (there >= 0) && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = glms_vec3_lerp(from, to, here / (here - there));
    }
    return kept;
}

static void add_polygon(Triangles *triangles, Polygon polygon, Colour colour)
{
    const vec3s *corners = polygon.corners;
    for (int i = 2; i < polygon.count; i++)
        if (glms_vec3_norm2(glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                            glms_vec3_sub(corners[i], corners[0]))) >
            square(square(SAME_POINT)))
            triangles_add(triangles, corners[0], corners[i - 1], corners[i], colour);
}

static Polygon polygon_of(const Vertex *face)
{
    return (Polygon){3, {face[0].position, face[1].position, face[2].position}};
}

static bool is_of_trunk(const Model *tree, const Vertex *face)
{
    for (int i = 0; i < 3; i++)
        if (vec2_length(flat(face[i].position)) > TRUNK_WITHIN * tree->radius)
            return false;
    return true;
}

static bool touch(const Edge *a, const Edge *b)
{
    for (int i = 0; i < 4; i++)
        if (glms_vec3_distance(a->ends[i / 2], b->ends[i % 2]) < SAME_POINT)
            return true;
    return false;
}

static void join_outlines(Edges *edges)
{
    ARRAY_EACH (const Edge, a, *edges)
        ARRAY_EACH (const Edge, b, *edges) {
            const int old = b->outline;
            if (old == a->outline || !touch(a, b))
                continue;
            ARRAY_EACH (Edge, edge, *edges)
                edge->outline = edge->outline == old ? a->outline : edge->outline;
        }
}

// The trunk's is the longest of the outlines, as roots may be cut too.
static Edges section_of(const Model *tree, vec4s plane)
{
    const Triangles *faces = &tree->triangles[DETAIL_NEAR];
    Edges edges = {0};
    for (const Vertex *face = faces->items; face < faces->items + faces->count; face += 3) {
        Edge edge = {.bark = face->colour, .outline = edges.count};
        int found = 0;
        for (int i = 0; i < 3 && is_of_trunk(tree, face); i++) {
            const float here = side_of(plane, face[i].position);
            const float there = side_of(plane, face[(i + 1) % 3].position);
            if ((here >= 0) != (there >= 0))
                edge.ends[found++] = glms_vec3_lerp(face[i].position, face[(i + 1) % 3].position,
                                                    here / (here - there));
        }
        if (found == 2)
            ARRAY_PUSH(edges, edge);
    }
    join_outlines(&edges);
    int longest = 0;
    float most = 0;
    for (int outline = 0; outline < edges.count; outline++) {
        float length = 0;
        ARRAY_EACH (const Edge, edge, edges)
            length +=
                edge->outline == outline ? glms_vec3_distance(edge->ends[0], edge->ends[1]) : 0;
        longest = length > most ? outline : longest;
        most = max_float(most, length);
    }
    int kept = 0;
    ARRAY_EACH (const Edge, edge, edges)
        if (edge->outline == longest)
            edges.items[kept++] = *edge;
    edges.count = kept;
    return edges;
}

static vec3s pith_of(const Edges *section)
{
    vec3s sum = {0};
    float whole = FLT_EPSILON;
    ARRAY_EACH (const Edge, edge, *section) {
        const float length = glms_vec3_distance(edge->ends[0], edge->ends[1]);
        sum = glms_vec3_muladds(glms_vec3_center(edge->ends[0], edge->ends[1]), length, sum);
        whole += length;
    }
    return glms_vec3_divs(sum, whole);
}

// The wood that is bared when all behind a plane is cut away, so far as it is behind `limit` too.
static void add_grain(Triangles *triangles, const Model *tree, vec4s plane, vec4s limit)
{
    Edges section = section_of(tree, plane);
    const vec3s pith = pith_of(&section);
    limit = glms_vec4_negate(limit);
    ARRAY_EACH (const Edge, edge, section) {
        const bool is_backwards = glms_vec3_dot(triangle_normal(pith, edge->ends[0], edge->ends[1]),
                                                glms_vec3(plane)) > 0;
        const vec3s a = edge->ends[is_backwards];
        const vec3s b = edge->ends[!is_backwards];
        const vec3s inner_a = glms_vec3_lerp(pith, a, HEART_SHARE);
        const vec3s inner_b = glms_vec3_lerp(pith, b, HEART_SHARE);
        // Bare wood is seen to be pale even in the shade of its own notch.
        const float glow = plane.y > 0 ? 0.3f : 0.12f;
        add_polygon(triangles, clipped((Polygon){3, {pith, inner_a, inner_b}}, limit),
                    rgba(HEARTWOOD, glow));
        add_polygon(triangles, clipped((Polygon){4, {inner_a, a, b, inner_b}}, limit),
                    rgba(SAPWOOD, glow));
    }
    ARRAY_FREE(section);
}

static void cut_notch(Triangles *triangles, const Model *tree, Cut cut)
{
    const Vec2 out = yaw_direction(cut.bearing);
    Edges section = section_of(tree, plane_through(VEC3(0, cut.height, 0), GLMS_YUP));
    float nearest = section.count ? -INFINITY : 0;
    float furthest = -nearest;
    ARRAY_EACH (const Edge, edge, section) {
        for (int i = 0; i < 2; i++) {
            nearest = max_float(nearest, vec2_dot(flat(edge->ends[i]), out));
            furthest = min_float(furthest, vec2_dot(flat(edge->ends[i]), out));
        }
    }
    ARRAY_FREE(section);
    const vec3s root = at_height(vec2_scale(out, mix(nearest, furthest, cut.depth)), cut.height);
    const vec4s above = plane_through(root, at_height(vec2_scale(out, -ROOF_SLOPE), 1));
    const vec4s below = plane_through(root, at_height(vec2_scale(out, -FLOOR_SLOPE), -1));
    const Triangles *faces = &tree->triangles[DETAIL_NEAR];
    for (const Vertex *face = faces->items; face < faces->items + faces->count; face += 3) {
        const Polygon whole = polygon_of(face);
        const Polygon under = clipped(whole, glms_vec4_negate(above));
        if (!is_of_trunk(tree, face) || clipped(under, glms_vec4_negate(below)).count == 0) {
            add_polygon(triangles, whole, face->colour);
            continue;
        }
        add_polygon(triangles, clipped(whole, above), face->colour);
        add_polygon(triangles, clipped(under, below), face->colour);
    }
    add_grain(triangles, tree, above, below);
    add_grain(triangles, tree, below, above);
}

// They stand in a row where the last of the wood tore. `way` is 1 if they point up, or -1.
static void add_splinters(Triangles *triangles, const Model *tree, vec4s plane, float way)
{
    Edges section = section_of(tree, plane);
    const vec3s pith = pith_of(&section);
    for (int i = 0; i < SPLINTERS && i < section.count; i++) {
        const Edge *edge = &section.items[i];
        const vec3s middle = glms_vec3_center(edge->ends[0], edge->ends[1]);
        const vec3s foot[] = {glms_vec3_lerp(edge->ends[0], pith, 0.05f),
                              glms_vec3_lerp(edge->ends[1], pith, 0.05f),
                              glms_vec3_lerp(middle, pith, 0.45f)};
        const vec3s tip = raised(glms_vec3_lerp(middle, pith, 0.15f),
                                 way * tree->radius * (i % 2 ? 0.35f : 0.65f));
        const bool is_backwards = triangle_normal(foot[0], foot[1], foot[2]).y * way < 0;
        for (int side = 0; side < 3; side++)
            add_polygon(
                triangles,
                (Polygon){3,
                          {foot[(side + is_backwards) % 3], foot[(side + !is_backwards) % 3], tip}},
                rgba(SAPWOOD, 0.1f));
    }
    ARRAY_FREE(section);
}

static void cut_through(Triangles *triangles, const Model *tree, Cut cut)
{
    const float way = cut.shape == CUT_STUMP ? 1 : -1;
    const vec4s plane = plane_through(VEC3(0, cut.height, 0), VEC3(0.12f * way, -way, 0));
    const Triangles *faces = &tree->triangles[DETAIL_NEAR];
    for (const Vertex *face = faces->items; face < faces->items + faces->count; face += 3)
        add_polygon(triangles, clipped(polygon_of(face), plane), face->colour);
    add_grain(triangles, tree, plane, no_limit);
    add_splinters(triangles, tree, plane, way);
}

// Both ends show the grain of the one section.
static void cut_log(Triangles *triangles, const Model *tree, Cut cut)
{
    const vec4s plane = plane_through(VEC3(0, cut.height, 0), GLMS_YUP);
    Edges section = section_of(tree, plane);
    const Vec2 pith = flat(pith_of(&section));
    for (int end = 0; end < 2; end++) {
        const int first = triangles->count;
        add_grain(triangles, tree, end ? glms_vec4_negate(plane) : plane, no_limit);
        for (int i = first; i < triangles->count; i++)
            triangles->items[i].position =
                at_height(vec2_sub(flat(triangles->items[i].position), pith), (float)end);
    }
    ARRAY_EACH (const Edge, edge, section) {
        const Vec2 ends[] = {vec2_sub(flat(edge->ends[0]), pith),
                             vec2_sub(flat(edge->ends[1]), pith)};
        const bool is_backwards = vec2_dot(vec2_right(ends[0]), ends[1]) > 0;
        const Vec2 a = ends[is_backwards];
        const Vec2 b = ends[!is_backwards];
        add_polygon(
            triangles,
            (Polygon){4, {at_height(a, 0), at_height(b, 0), at_height(b, 1), at_height(a, 1)}},
            edge->bark);
    }
    ARRAY_FREE(section);
}

static float trunk_radius(const Model *tree, float height)
{
    Edges section = section_of(tree, plane_through(VEC3(0, height, 0), GLMS_YUP));
    float girth = 0;
    ARRAY_EACH (const Edge, edge, section)
        girth += glms_vec3_distance(edge->ends[0], edge->ends[1]);
    ARRAY_FREE(section);
    return girth / (2 * PI);
}

// A skinned tree's own radius is its crown's.
Model tree_cutting_make(const Model *whole, Cut cut)
{
    Model measured = *whole;
    const Model *tree = &measured;
    if (whole->skinned)
        measured.radius = trunk_radius(whole, cut.height);
    Model carved = {.radius = tree->radius,
                    .height = tree->height,
                    .extent = tree->extent,
                    .half = tree->half,
                    .bone_count = 1,
                    .bones[0] = tree->bones[0]};
    Triangles *faces = &carved.triangles[DETAIL_NEAR];
    if (cut.shape == CUT_NOTCH)
        cut_notch(faces, tree, cut);
    else if (cut.shape == CUT_LOG)
        cut_log(faces, tree, cut);
    else
        cut_through(faces, tree, cut);
    return carved;
}
