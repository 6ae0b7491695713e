#include "ui/draw/icon_painter.h"

#include <cglm/struct.h>

#include "render/skinned/raster.h"

#define FILLED 0.84f     // of its side
#define MIDDLE 0.485f    // from its top, which leaves room for its shadow
#define LEAST_WIDTH 0.5f // of a tool, to its length
#define MOST_THICKENING 2.6f

// A dark thing is brightened until this is its mean light, but by no more than a factor.
#define LEAST_LIGHT 0.5f
#define MOST_GAIN 1.7f

typedef struct Facet {
    vec3s corners[3];
    Paint paint;
} Facet;

typedef ARRAY(Facet) Facets;

// The nearest facet at each sample, counting from 1.
typedef struct Samples {
    int side;
    int *facets;
    float *depths;
} Samples;

static mat4s viewpoint_for(bool is_tool)
{
    if (is_tool)
        return glms_rotate_y(glms_rotate_z(GLMS_MAT4_IDENTITY, glm_rad(-43)), glm_rad(-62));
    return glms_rotate_y(glms_rotate_x(GLMS_MAT4_IDENTITY, glm_rad(26)), glm_rad(142));
}

// A spear or a rod would be a hairline, so what is slender is made stouter.
static float thickening_for(IconDesc desc)
{
    vec3s low = glms_vec3_fill(INFINITY);
    vec3s high = glms_vec3_fill(-INFINITY);
    ARRAY_EACH (const Vertex, vertex, desc.model->triangles[DETAIL_NEAR]) {
        low = glms_vec3_minv(low, vertex->position);
        high = glms_vec3_maxv(high, vertex->position);
    }
    const float width = max_float(max_float(high.x - low.x, high.z - low.z), 0.001f);
    return desc.is_tool ? clamp(LEAST_WIDTH * (high.y - low.y) / width, 1.1f, MOST_THICKENING) : 1;
}

static Paint lit_paint(IconDesc desc, Colour own, vec3s normal)
{
    const Paint tint = paint_of(desc.tint);
    const float light =
        own.alpha ? 1.1f : 0.84f + 0.42f * glms_vec3_dot(normal, VEC3(-0.5f, 0.7f, 0.5f));
    return paint_lit((Paint){tint.red * (float)own.red, tint.green * (float)own.green,
                             tint.blue * (float)own.blue, 1},
                     light / UINT8_MAX);
}

// Those that face the eye.
static Facets facets_of(IconDesc desc)
{
    const float thickening = thickening_for(desc);
    const mat4s viewpoint =
        glms_scale(viewpoint_for(desc.is_tool), VEC3(thickening, 1, thickening));
    const Triangles *triangles = &desc.model->triangles[DETAIL_NEAR];
    Facets facets = {0};
    for (int i = 0; i + 2 < triangles->count; i += 3) {
        const Vertex *corners = &triangles->items[i];
        Facet facet = {0};
        for (int j = 0; j < 3; j++)
            facet.corners[j] = glms_mat4_mulv3(viewpoint, corners[j].position, 1);
        const vec3s normal = triangle_normal(facet.corners[0], facet.corners[1], facet.corners[2]);
        facet.paint = lit_paint(desc, corners[0].colour, normal);
        if (normal.z > 0)
            ARRAY_PUSH(facets, facet);
    }
    return facets;
}

// Into samples, with y downwards.
static void fit(const Facets *facets, float side)
{
    vec3s low = glms_vec3_fill(INFINITY);
    vec3s high = glms_vec3_fill(-INFINITY);
    ARRAY_EACH (const Facet, facet, *facets)
        for (int i = 0; i < 3; i++) {
            low = glms_vec3_minv(low, facet->corners[i]);
            high = glms_vec3_maxv(high, facet->corners[i]);
        }
    const float scale = FILLED * side / max_float(max_float(high.x - low.x, high.y - low.y), 0.01f);
    ARRAY_EACH (Facet, facet, *facets)
        for (vec3s *corner = facet->corners; corner < facet->corners + 3; corner++) {
            corner->x = side / 2 + scale * (corner->x - (low.x + high.x) / 2);
            corner->y = MIDDLE * side - scale * (corner->y - (low.y + high.y) / 2);
        }
}

static float twice_area(vec3s a, vec3s b, float x, float y)
{
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

static void rasterise(const Samples *samples, const Facet *facet, int number)
{
    const vec3s a = facet->corners[0];
    const vec3s b = facet->corners[1];
    const vec3s c = facet->corners[2];
    const float area = twice_area(a, b, c.x, c.y);
    const vec3s low = glms_vec3_minv(a, glms_vec3_minv(b, c));
    const vec3s high = glms_vec3_maxv(a, glms_vec3_maxv(b, c));
    if (!(fabsf(area) > 1e-6f))
        return;
    for (int y = max_int((int)low.y, 0); y <= min_int((int)high.y, samples->side - 1); y++)
        for (int x = max_int((int)low.x, 0); x <= min_int((int)high.x, samples->side - 1); x++) {
            const float of_a = twice_area(b, c, (float)x + 0.5f, (float)y + 0.5f) / area;
            const float of_b = twice_area(c, a, (float)x + 0.5f, (float)y + 0.5f) / area;
            const float of_c = 1 - of_a - of_b;
            const float depth = of_a * a.z + of_b * b.z + of_c * c.z;
            const int index = y * samples->side + x;
            if (min_float(of_a, min_float(of_b, of_c)) < -1e-4f ||
                (samples->facets[index] && depth < samples->depths[index]))
                continue;
            samples->facets[index] = number;
            samples->depths[index] = depth;
        }
}

static Facets sample_facets(IconDesc desc, const Samples *samples)
{
    const Facets facets = facets_of(desc);
    fit(&facets, (float)samples->side);
    for (int i = 0; i < facets.count; i++)
        rasterise(samples, &facets.items[i], i + 1);
    return facets;
}

// Its paint differs from one sample to the next, so each is a facet to itself.
static Facets sample_skinned(IconDesc desc, const Samples *samples)
{
    enum { MOST_TRIANGLES = 10000 };
    const int side = samples->side;
    Raster raster = {0};
    Pose pose;
    pose_begin(&pose, desc.model, 1);
    raster_pose(&raster, &pose, viewpoint_for(desc.is_tool), MOST_TRIANGLES);
    const vec3s size = glms_vec3_sub(raster.high, raster.low);
    const vec3s middle = glms_vec3_center(raster.low, raster.high);
    const float scale = FILLED * (float)side / max_float(max_float(size.x, size.y), 0.01f);
    raster_fill(&raster, side, side, scale,
                (vec2s){{0.5f * (float)side - scale * middle.x,
                         (1 - MIDDLE) * (float)side - scale * middle.y}});
    Facets facets = {0};
    for (int i = 0; i < side * side; i++) {
        const RasterSample *sample = &raster.samples.items[(side - 1 - i / side) * side + i % side];
        if (!sample->is_covered)
            continue;
        ARRAY_PUSH(facets, (Facet){.paint = lit_paint(desc, sample->colour, sample->normal)});
        samples->facets[i] = facets.count;
    }
    raster_free(&raster);
    return facets;
}

static void brighten(const Facets *facets, const Samples *samples)
{
    float light = 0;
    float covered = 0;
    for (int i = 0; i < samples->side * samples->side; i++)
        if (samples->facets[i]) {
            const Paint paint = facets->items[samples->facets[i] - 1].paint;
            light += max_float(paint.red, max_float(paint.green, paint.blue));
            covered++;
        }
    const float gain = clamp(1.25f * LEAST_LIGHT * covered / max_float(light, 1), 1, MOST_GAIN);
    ARRAY_EACH (Facet, facet, *facets) {
        const Paint lit = paint_lit(facet->paint, gain);
        facet->paint =
            (Paint){min_float(lit.red, 1), min_float(lit.green, 1), min_float(lit.blue, 1), 1};
    }
}

static Paint mean_at(const Facets *facets, const Samples *samples, int left, int top, int across)
{
    Paint sum = {0};
    for (int y = top; y < top + across; y++)
        for (int x = left; x < left + across; x++) {
            const int number = samples->facets[y * samples->side + x];
            const Paint paint = number ? facets->items[number - 1].paint : (Paint){0};
            sum = (Paint){sum.red + paint.red, sum.green + paint.green, sum.blue + paint.blue,
                          sum.alpha + paint.alpha};
        }
    return paint_faded(sum, 1 / (float)(across * across));
}

Image icon_paint(IconDesc desc)
{
    enum { LARGE = 64 }; // pixels, above which fewer samples will do
    const Image image = image_new(desc.side, desc.side);
    const int across = image.width > LARGE ? 2 : 3;
    const int side = across * image.width;
    const int count = side * side;
    const Samples samples = {.side = side, .facets = NEW(int, count), .depths = NEW(float, count)};
    Facets facets = (desc.model->skinned ? sample_skinned : sample_facets)(desc, &samples);
    if (facets.items)
        brighten(&facets, &samples);
    for (int y = 0; y < image.height && facets.items; y++)
        for (int x = 0; x < image.width; x++)
            image_set(image, x, y, mean_at(&facets, &samples, across * x, across * y, across));
    image_outline(image, paint_faded(paint_of(desc.rim), 0.9f), 0.55f + (float)image.width / 110,
                  max_int(image.width / 36, 1));
    ARRAY_FREE(facets);
    free(samples.facets);
    free(samples.depths);
    return image;
}
