#include "render/ground/rock_layers.h"

#include "core/random.h"
#include "render/polygon.h"

#define THICKNESS 0.62f
#define DARKEST 0.66f // a bed's top, under the lip of the next

static const vec3s up = {{0.07f, 1, 0.045f}};

static float floor_of(int bed)
{
    Random random = random_stream((uint64_t)bed, 0);
    return ((float)bed + random_between(&random, 0, 0.6f)) * THICKNESS;
}

static void add_bed(Triangles *triangles, const Polygon *facet, int bed, Colour colour,
                    float strength)
{
    Random random = random_stream((uint64_t)bed, 1);
    const float brightness = random_between(&random, 0.98f, 1.24f);
    const Interval heights = {floor_of(bed), floor_of(bed + 1)};
    const Polygon part = polygon_strip(facet, up, heights);
    for (int i = 2; i < part.count; i++) {
        Vertex *corners =
            triangles_add(triangles, part.points[0], part.points[i - 1], part.points[i], colour);
        for (Vertex *corner = corners; corner < corners + 3; corner++) {
            const float share =
                (glms_vec3_dot(corner->position, up) - heights.low) / (heights.high - heights.low);
            corner->colour =
                colour_scale(colour, mix(1, brightness * mix(1, DARKEST, share), strength));
        }
    }
}

void rock_layers_add(Triangles *triangles, const vec3s corners[3], Colour colour, float strength)
{
    const Polygon facet = polygon_triangle(corners[0], corners[1], corners[2]);
    const Interval reach = polygon_reach(&facet, up);
    for (int bed = floor_int(reach.low / THICKNESS) - 1; floor_of(bed) < reach.high; bed++)
        add_bed(triangles, &facet, bed, colour, strength);
}
