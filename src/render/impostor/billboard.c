#include "render/impostor/billboard.h"

#include <string.h>

// Where a model spans few texels, each is the mean of two samples each way, or thin limbs would
// come and go.
#define FINEST_SUPERSAMPLED 30.0f

#define TRIANGLES_PER_TEXEL 0.75f // of a skinned model, in the square of its extent

typedef struct BillboardSample {
    float nearness;
    Colour texel; // as its facet would be
} BillboardSample;

void billboard_free(Billboard *billboard)
{
    ARRAY_FREE(billboard->texels);
    ARRAY_FREE(billboard->posed);
    ARRAY_FREE(billboard->samples);
    raster_free(&billboard->raster);
}

// Into texels: x is to the right, y up and z towards the eye.
static mat4s placement_for(Viewpoint viewpoint)
{
    const mat4s scaled = glms_scale_make(glms_vec3_fill(1 / viewpoint.texel));
    return glms_rotate_y(glms_rotate_x(scaled, glm_rad(viewpoint.pitch)), glm_rad(-viewpoint.yaw));
}

// Keeps the facets that face the eye.
static void project(Billboard *billboard, const Pose *pose, mat4s placement)
{
    const Triangles *triangles = &pose->model->triangles[DETAIL_NEAR];
    mat4s bones[MAX_BONES];
    pose_matrices(pose, placement, bones);
    billboard->posed.count = 0;
    for (int first = 0; first < triangles->count; first += 3) {
        const Vertex *facet = &triangles->items[first];
        vec3s at[3];
        for (int i = 0; i < 3; i++)
            at[i] = glms_mat4_mulv3(bones[facet[i].bone], facet[i].position, 1);
        if ((at[1].x - at[0].x) * (at[2].y - at[0].y) > (at[2].x - at[0].x) * (at[1].y - at[0].y))
            triangles_add(&billboard->posed, at[0], at[1], at[2],
                          colour_mix(facet[0].colour, facet[2].colour, 0.5f));
    }
}

// Round a box, and with empty samples.
static void fit_frame(Billboard *billboard, vec3s low, vec3s high, int sampling)
{
    billboard->origin_x = (int)ceilf(clamp(-low.x, 0, BILLBOARD_REACH));
    billboard->origin_y = (int)ceilf(clamp(-low.y, 0, BILLBOARD_REACH));
    billboard->width = billboard->origin_x + (int)ceilf(clamp(high.x, 1, BILLBOARD_REACH));
    billboard->height = billboard->origin_y + (int)ceilf(clamp(high.y, 1, BILLBOARD_REACH));
    billboard->texels.count = billboard->width * billboard->height;
    billboard->samples.count = sampling * sampling * billboard->texels.count;
    ARRAY_RESERVE(billboard->texels, billboard->texels.count);
    ARRAY_RESERVE(billboard->samples, billboard->samples.count);
    memset(billboard->samples.items, 0, (size_t)billboard->samples.count * sizeof(BillboardSample));
}

static int normal_step(int8_t component)
{
    return ((component + INT8_MAX) * (NORMAL_STEPS - 1) + INT8_MAX) / (2 * INT8_MAX);
}

static Colour texel_of(const Vertex *facet)
{
    Colour texel = facet->colour;
    texel.alpha = texel.alpha > 0 ? TEXEL_GLOWS
                                  : (uint8_t)(1 + normal_step(facet->normal[0]) +
                                              NORMAL_STEPS * normal_step(facet->normal[1]));
    return texel;
}

// Where a row crosses the line through two corners.
static float crossing(vec3s from, vec3s to, float y)
{
    return from.x + (to.x - from.x) * (y - from.y) / max_float(to.y - from.y, FLT_EPSILON);
}

static void sort_upwards(vec3s corners[3])
{
    for (int i = 0; i < 3; i++)
        if (corners[i % 2].y > corners[i % 2 + 1].y) {
            const vec3s higher = corners[i % 2];
            corners[i % 2] = corners[i % 2 + 1];
            corners[i % 2 + 1] = higher;
        }
}

static void rasterise(Billboard *billboard, const Vertex *facet, int sampling)
{
    const vec3s origin = VEC3((float)billboard->origin_x, (float)billboard->origin_y, 0);
    const int width = sampling * billboard->width;
    vec3s at[3];
    for (int i = 0; i < 3; i++)
        at[i] = glms_vec3_subs(
            glms_vec3_scale(glms_vec3_add(facet[i].position, origin), (float)sampling), 0.5f);
    const vec3s normal = glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
    const vec2s slope = {{-normal.x / normal.z, -normal.y / normal.z}};
    const Colour texel = texel_of(facet);
    sort_upwards(at);
    const float end = min_float(at[2].y, (float)(sampling * billboard->height));
    for (int row = (int)ceilf(clamp(at[0].y, 0, 4 * BILLBOARD_REACH)); (float)row < end; row++) {
        const float y = (float)row;
        const float one = crossing(at[0], at[2], y);
        const float other = y < at[1].y ? crossing(at[0], at[1], y) : crossing(at[1], at[2], y);
        const float right = min_float(max_float(one, other), (float)width);
        for (int x = (int)ceilf(clamp(min_float(one, other), 0, (float)width)); (float)x < right;
             x++) {
            const float nearness =
                at[0].z + slope.x * ((float)x - at[0].x) + slope.y * (y - at[0].y);
            BillboardSample *sample = &billboard->samples.items[row * width + x];
            if (sample->texel.alpha == TEXEL_EMPTY || nearness > sample->nearness)
                *sample = (BillboardSample){nearness, texel};
        }
    }
}

static void sample_facets(Billboard *billboard, const Pose *pose, Viewpoint viewpoint, int sampling)
{
    project(billboard, pose, placement_for(viewpoint));
    vec3s low = GLMS_VEC3_ZERO;
    vec3s high = GLMS_VEC3_ZERO;
    ARRAY_EACH (const Vertex, vertex, billboard->posed) {
        low = glms_vec3_minv(low, vertex->position);
        high = glms_vec3_maxv(high, vertex->position);
    }
    fit_frame(billboard, low, high, sampling);
    for (int first = 0; first < billboard->posed.count; first += 3)
        rasterise(billboard, &billboard->posed.items[first], sampling);
}

static void sample_skinned(Billboard *billboard, const Pose *pose, Viewpoint viewpoint,
                           int sampling)
{
    Raster *raster = &billboard->raster;
    raster_pose(raster, pose, placement_for(viewpoint),
                TRIANGLES_PER_TEXEL * square(pose->model->extent / viewpoint.texel));
    fit_frame(billboard, raster->low, raster->high, sampling);
    raster_fill(raster, sampling * billboard->width, sampling * billboard->height, (float)sampling,
                (vec2s){{(float)(sampling * billboard->origin_x),
                         (float)(sampling * billboard->origin_y)}});
    for (int i = 0; i < raster->samples.count; i++) {
        const RasterSample *sample = &raster->samples.items[i];
        if (!sample->is_covered)
            continue;
        const Vertex facet = {.colour = sample->colour,
                              .normal = {(int8_t)(INT8_MAX * clamp(sample->normal.x, -1, 1)),
                                         (int8_t)(INT8_MAX * clamp(sample->normal.y, -1, 1))}};
        billboard->samples.items[i].texel = texel_of(&facet);
    }
}

// Of a square of four samples. What glows takes the whole texel, so that eyes and embers still show
// from afar.
static Colour resolve(const BillboardSample *first, int row_length)
{
    const Colour samples[] = {first[0].texel, first[1].texel, first[row_length].texel,
                              first[row_length + 1].texel};
    int red = 0;
    int green = 0;
    int blue = 0;
    int covered = 0;
    uint8_t facing = TEXEL_EMPTY;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        if (samples[i].alpha == TEXEL_GLOWS)
            return samples[i];
        red += samples[i].red;
        green += samples[i].green;
        blue += samples[i].blue;
        covered += samples[i].alpha != TEXEL_EMPTY;
        facing = facing == TEXEL_EMPTY ? samples[i].alpha : facing;
    }
    // The first breaks a tie, or thin limbs would thicken.
    if (2 * covered + (samples[0].alpha != TEXEL_EMPTY) <= COUNT_OF(samples))
        return (Colour){.alpha = TEXEL_EMPTY};
    return (Colour){(uint8_t)(red / covered), (uint8_t)(green / covered), (uint8_t)(blue / covered),
                    facing};
}

static BillboardColumn measure_column(const Billboard *billboard, int x)
{
    BillboardColumn column = {0};
    for (int y = 0, run = 0; y < billboard->height; y++) {
        run = billboard->texels.items[y * billboard->width + x].alpha == TEXEL_EMPTY ? 0 : run + 1;
        if (run == 0)
            continue;
        column.bottom = column.top > 0 ? column.bottom : (uint8_t)y;
        column.top = (uint8_t)(y + 1);
        if (run >= column.solid_top - column.solid_bottom) {
            column.solid_bottom = (uint8_t)(y + 1 - run);
            column.solid_top = column.top;
        }
    }
    return column;
}

void billboard_paint(Billboard *billboard, const Pose *pose, Viewpoint viewpoint)
{
    const int sampling = pose->model->extent < FINEST_SUPERSAMPLED * viewpoint.texel ? 2 : 1;
    if (pose->model->skinned)
        sample_skinned(billboard, pose, viewpoint, sampling);
    else
        sample_facets(billboard, pose, viewpoint, sampling);
    const int row_length = sampling * billboard->width;
    for (int y = 0; y < billboard->height; y++)
        for (int x = 0; x < billboard->width; x++) {
            const int first = sampling * (y * row_length + x);
            billboard->texels.items[y * billboard->width + x] =
                sampling == 1 ? billboard->samples.items[first].texel
                              : resolve(&billboard->samples.items[first], row_length);
        }
    for (int x = 0; x < billboard->width; x++)
        billboard->columns[x] = measure_column(billboard, x);
}
