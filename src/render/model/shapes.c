#include "render/model/shapes.h"

#include "core/random.h"

// The same for the same point, so that faces which share a corner agree.
static float speckle(vec3s point)
{
    const int32_t rounded[] = {(int32_t)lrintf(point.x * 500), (int32_t)lrintf(point.y * 500),
                               (int32_t)lrintf(point.z * 500)};
    Random random = {hash_bytes(0, rounded, sizeof rounded)};
    return random_between(&random, -1, 1);
}

// A file has z forwards, and the world has -z.
static vec3s placed(Brush brush, vec3s point)
{
    return VEC3(brush.mirrored ? -point.x : point.x, point.y, -point.z);
}

// Adds a face, turned away from a point inside the shape.
static void face(Brush brush, Paint paint, vec3s inside, vec3s a, vec3s b, vec3s c)
{
    const float shade = 1 + 0.05f * speckle(glms_vec3_add(a, glms_vec3_add(b, c)));
    a = placed(brush, a);
    b = placed(brush, b);
    c = placed(brush, c);
    if (glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a))) < 1e-6f)
        return;
    const bool outward =
        glms_vec3_dot(triangle_normal(a, b, c), glms_vec3_sub(a, placed(brush, inside))) > 0;
    const vec3s second = outward ? b : c;
    const vec3s third = outward ? c : b;
    const float up = triangle_normal(a, second, third).y;
    const Colour upper = up > 0.62f ? paint.over : paint.side;
    Vertex *corners = triangles_add(brush.triangles, a, second, third,
                                    colour_scale(up < -0.45f ? paint.under : upper, shade));
    for (int i = 0; i < 3; i++)
        corners[i].bone = (uint8_t)brush.bone;
}

// A ring lies square to the path. Its width is along x, unless the limb itself runs that way.
static void ring_corners(const Ring *rings, int count, int index, int sides, vec3s *corners)
{
    const vec3s overall =
        glms_vec3_normalize(glms_vec3_sub(rings[count - 1].centre, rings[0].centre));
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(
        rings[min_int(index + 1, count - 1)].centre, rings[max_int(index - 1, 0)].centre));
    const vec3s reference = fabsf(overall.x) > 0.7f ? VEC3(0, 0, 1) : VEC3(1, 0, 0);
    const vec3s deep = glms_vec3_normalize(glms_vec3_cross(along, reference));
    const vec3s wide = glms_vec3_cross(deep, along);
    for (int i = 0; i < sides; i++) {
        const float angle = ((float)i + 0.5f) * 2 * PI / (float)sides;
        const vec3s offset = glms_vec3_add(glms_vec3_scale(wide, sinf(angle) * rings[index].width),
                                           glms_vec3_scale(deep, cosf(angle) * rings[index].depth));
        corners[i] = glms_vec3_add(rings[index].centre, offset);
    }
}

void shape_limb(Brush brush, const Ring *rings, int ring_count, int sides)
{
    vec3s corners[MAX_RINGS][MAX_SIDES];
    for (int i = 0; i < ring_count; i++)
        ring_corners(rings, ring_count, i, sides, corners[i]);
    for (int i = 0; i + 1 < ring_count; i++) {
        const vec3s inside = glms_vec3_center(rings[i].centre, rings[i + 1].centre);
        const vec3s *near = corners[i];
        const vec3s *far = corners[i + 1];
        for (int side = 0; side < sides; side++) {
            const int next = (side + 1) % sides;
            face(brush, rings[i].paint, inside, near[side], near[next], far[next]);
            face(brush, rings[i].paint, inside, near[side], far[next], far[side]);
            if (i == 0 && side >= 2)
                face(brush, rings[i].paint, inside, near[0], near[side - 1], near[side]);
            if (i + 2 == ring_count && side >= 2)
                face(brush, rings[i].paint, inside, far[0], far[side - 1], far[side]);
        }
    }
}

typedef struct Blob {
    Brush brush;
    Paint paint;
    vec3s centre, radii;
    float roughness;
} Blob;

static vec3s on_surface(const Blob *blob, vec3s direction)
{
    const vec3s unit = glms_vec3_normalize(direction);
    // The top is lowered, or every boulder would have a peak.
    const float blunted = unit.y > 0.99f ? 0.8f * blob->roughness : 0;
    const float lump =
        1 +
        blob->roughness * speckle(glms_vec3_add(unit, blob->centre)) * (blunted > 0 ? 0.2f : 1) -
        blunted;
    return glms_vec3_add(blob->centre, glms_vec3_mul(glms_vec3_scale(unit, lump), blob->radii));
}

static void blob_face(const Blob *blob, vec3s a, vec3s b, vec3s c)
{
    face(blob->brush, blob->paint, blob->centre, on_surface(blob, a), on_surface(blob, b),
         on_surface(blob, c));
}

static void blob_patch(const Blob *blob, bool split, vec3s a, vec3s b, vec3s c)
{
    if (!split) {
        blob_face(blob, a, b, c);
        return;
    }
    const vec3s ab = glms_vec3_add(a, b);
    const vec3s bc = glms_vec3_add(b, c);
    const vec3s ca = glms_vec3_add(c, a);
    blob_face(blob, a, ab, ca);
    blob_face(blob, b, bc, ab);
    blob_face(blob, c, ca, bc);
    blob_face(blob, ab, bc, ca);
}

static vec3s on_belt(int step, int steps, float height)
{
    const float angle = (float)(step % steps) * 2 * PI / (float)steps;
    return VEC3(sinf(angle), height, cosf(angle));
}

void shape_blob(Brush brush, Paint paint, vec3s centre, vec3s radii, int fineness, float roughness)
{
    enum { OCTAHEDRON_BELT = 4, ICOSAHEDRON_BELT = 10 };
    const Blob blob = {brush, paint, centre, radii, roughness};
    const bool split = fineness >= 2;
    if (fineness % 2 == 0) {
        for (int i = 0; i < 2 * OCTAHEDRON_BELT; i++)
            blob_patch(&blob, split, VEC3(0, i % 2 ? 1.0f : -1.0f, 0),
                       on_belt(i / 2, OCTAHEDRON_BELT, 0), on_belt(i / 2 + 1, OCTAHEDRON_BELT, 0));
        return;
    }
    // An icosahedron is a zigzag belt, and a cap on each side of it.
    for (int i = 0; i < ICOSAHEDRON_BELT; i++) {
        const float height = i % 2 ? 0.5f : -0.5f;
        const vec3s first = on_belt(i, ICOSAHEDRON_BELT, height);
        const vec3s last = on_belt(i + 2, ICOSAHEDRON_BELT, height);
        blob_patch(&blob, split, first, on_belt(i + 1, ICOSAHEDRON_BELT, -height), last);
        blob_patch(&blob, split, first, VEC3(0, height * sqrtf(5), 0), last);
    }
}

void shape_leaf(Brush brush, Paint paint, const vec3s *corners, int count)
{
    for (int i = 2; i < count; i++) {
        const vec3s normal = triangle_normal(corners[0], corners[i - 1], corners[i]);
        face(brush, paint, glms_vec3_add(corners[0], normal), corners[0], corners[i - 1],
             corners[i]);
        face(brush, paint, glms_vec3_sub(corners[0], normal), corners[0], corners[i - 1],
             corners[i]);
    }
}

void shape_box(Brush brush, Paint paint, vec3s centre, vec3s half)
{
    static const int sides[][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                   {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    vec3s corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = glms_vec3_add(centre, VEC3(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                                                i & 4 ? half.z : -half.z));
    for (int i = 0; i < COUNT_OF(sides); i++) {
        face(brush, paint, centre, corners[sides[i][0]], corners[sides[i][1]],
             corners[sides[i][2]]);
        face(brush, paint, centre, corners[sides[i][0]], corners[sides[i][2]],
             corners[sides[i][3]]);
    }
}
