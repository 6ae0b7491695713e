#include "render/skinned/raster.h"

#include <string.h>

// One triangle, in samples.
typedef struct RasterTriangle {
    SkinnedMaterial material;
    const SkinnedVertex *sources[3];
    vec3s at[3], normals[3];
    float area;    // twice over, and negative if it faces away
    float uv_area; // of the picture, for each sample
} RasterTriangle;

void raster_free(Raster *raster)
{
    ARRAY_FREE(raster->vertices);
    ARRAY_FREE(raster->samples);
}

// The same as in shaders/skinned.vert.
static vec3s turned_normal(mat4s matrix, vec3s normal)
{
    const vec3s x = glms_vec3(matrix.col[0]);
    const vec3s y = glms_vec3(matrix.col[1]);
    const vec3s z = glms_vec3(matrix.col[2]);
    const vec3s across = glms_vec3_cross(y, z);
    vec3s sum = glms_vec3_scale(across, normal.x);
    sum = glms_vec3_muladds(glms_vec3_cross(z, x), normal.y, sum);
    sum = glms_vec3_muladds(glms_vec3_cross(x, y), normal.z, sum);
    return glms_vec3_divs(sum, copysignf(glms_vec3_norm(sum) + FLT_MIN, glms_vec3_dot(across, x)));
}

void raster_pose(Raster *raster, const Pose *pose, mat4s placement, float most_triangles)
{
    mat4s bones[MAX_BONES];
    mat4s palette[MAX_BINDINGS];
    pose_matrices(pose, placement, bones);
    pose_palette(pose, bones[0], palette);
    raster->skinned = pose->model->skinned;
    raster->mesh = &raster->skinned->levels[skinned_level(raster->skinned, most_triangles)];
    raster->vertices.count = 0;
    ARRAY_EACH (const SkinnedVertex, vertex, raster->mesh->vertices) {
        const mat4s matrix = skinned_matrix(vertex, palette);
        ARRAY_PUSH(raster->vertices, (RasterVertex){glms_mat4_mulv3(matrix, vertex->position, 1),
                                                    turned_normal(matrix, skinned_normal(vertex))});
    }
    raster->low = glms_vec3_fill(INFINITY);
    raster->high = glms_vec3_fill(-INFINITY);
    ARRAY_EACH (const GLuint, index, raster->mesh->indices) {
        raster->low = glms_vec3_minv(raster->vertices.items[*index].position, raster->low);
        raster->high = glms_vec3_maxv(raster->vertices.items[*index].position, raster->high);
    }
}

static float twice_area(vec3s a, vec3s b, float x, float y)
{
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

// `shares` are how much of each corner there is at the sample.
static void shade(const Raster *raster, const RasterTriangle *triangle, vec3s shares,
                  RasterSample *sample)
{
    const float nearness =
        glms_vec3_dot(shares, VEC3(triangle->at[0].z, triangle->at[1].z, triangle->at[2].z));
    if (sample->is_covered && nearness <= sample->nearness)
        return;
    const SkinnedVertex *const *sources = triangle->sources;
    vec2s uv = GLMS_VEC2_ZERO;
    vec3s normal = GLMS_VEC3_ZERO;
    for (int i = 0; i < 3; i++) {
        uv = glms_vec2_muladds(sources[i]->uv, shares.raw[i], uv);
        normal = glms_vec3_muladds(triangle->normals[i], shares.raw[i], normal);
    }
    const Colour own = colour_mix(
        colour_mix(sources[0]->colour, sources[1]->colour, shares.y / (1.0001f - shares.z)),
        sources[2]->colour, shares.z);
    Colour colour = skinned_paint(raster->skinned, triangle->material, own, uv, triangle->uv_area);
    if (is_cut_out(triangle->material, colour))
        return;
    colour.alpha = triangle->material.glow >= 0.5f ? UINT8_MAX : 0;
    *sample = (RasterSample){triangle->area > 0 ? normal : glms_vec3_negate(normal), nearness,
                             colour, true};
}

static void fill_triangle(const Raster *raster, const RasterTriangle *triangle)
{
    const vec3s *at = triangle->at;
    const vec3s low = glms_vec3_minv(at[0], glms_vec3_minv(at[1], at[2]));
    const vec3s high = glms_vec3_maxv(at[0], glms_vec3_maxv(at[1], at[2]));
    const int left = (int)clamp(low.x + 0.5f, 0, (float)raster->width);
    const int right = (int)clamp(high.x + 0.5f, 0, (float)raster->width);
    const int top = (int)clamp(high.y + 0.5f, 0, (float)raster->height);
    for (int y = (int)clamp(low.y + 0.5f, 0, (float)raster->height); y < top; y++)
        for (int x = left; x < right; x++) {
            const float a =
                twice_area(at[1], at[2], (float)x + 0.5f, (float)y + 0.5f) / triangle->area;
            const float b =
                twice_area(at[2], at[0], (float)x + 0.5f, (float)y + 0.5f) / triangle->area;
            const vec3s shares = VEC3(a, b, 1 - a - b);
            if (a >= 0 && b >= 0 && shares.z > -1e-4f)
                shade(raster, triangle, shares, &raster->samples.items[y * raster->width + x]);
        }
}

void raster_fill(Raster *raster, int width, int height, float scale, vec2s shift)
{
    const SkinnedMesh *mesh = raster->mesh;
    raster->width = width;
    raster->height = height;
    raster->samples.count = width * height;
    ARRAY_RESERVE(raster->samples, raster->samples.count);
    memset(raster->samples.items, 0, (size_t)raster->samples.count * sizeof(RasterSample));
    ARRAY_EACH (const SkinnedPart, part, mesh->parts)
        for (int first = part->first; first < part->first + part->count; first += 3) {
            RasterTriangle triangle = {.material = part->material};
            for (int i = 0; i < 3; i++) {
                const GLuint index = mesh->indices.items[first + i];
                triangle.sources[i] = &mesh->vertices.items[index];
                triangle.normals[i] = raster->vertices.items[index].normal;
                triangle.at[i] = glms_vec3_muladds(raster->vertices.items[index].position, scale,
                                                   VEC3(shift.x, shift.y, 0));
            }
            triangle.area =
                twice_area(triangle.at[0], triangle.at[1], triangle.at[2].x, triangle.at[2].y);
            if (!isnormal(triangle.area) || (triangle.area < 0 && !part->material.is_two_sided))
                continue;
            const vec2s corner = triangle.sources[0]->uv;
            triangle.uv_area =
                fabsf(glms_vec2_cross(glms_vec2_sub(triangle.sources[1]->uv, corner),
                                      glms_vec2_sub(triangle.sources[2]->uv, corner)) /
                      triangle.area);
            fill_triangle(raster, &triangle);
        }
}
