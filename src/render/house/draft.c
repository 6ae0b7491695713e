#include "render/house/draft.h"

#include "render/house/weathering.h"

// Light is sampled a little off an upright face and towards its middle, to be on the right side of
// a wall.
#define SAMPLE_LIFT 0.06f
#define SAMPLE_INSET 0.01f

#define SMALLEST_AREA 1e-5f
#define NEAR_BURIAL 0.1f // below the ground, which is not quite flat between two points
#define FAR_BURIAL 0.06f // above it
#define WRECKED_SHADE 0.6f
#define ROOM_COLOUR 0xC8A070

static Colour tinted(const Draft *draft, Colour colour)
{
    if (!draft->piece)
        return colour;
    const Colour tint =
        colour_scale(rgba(draft->piece->kind->tint, 0), mix(1, WRECKED_SHADE, draft->harm));
    return colour_multiply(colour, tint);
}

static Colour aged(const Draft *draft, vec3s point, vec3s normal, Colour colour)
{
    const Terrain *terrain = draft->survey->world->terrain;
    if (!draft->is_ancient)
        return colour;
    return draft->detail == DETAIL_FAR ? weathering_fade(terrain, flat(point), colour)
                                       : weathering_stain(terrain, point, normal, colour);
}

static Vertex vertex_of(const Draft *draft, vec3s position, vec3s normal, Colour colour,
                        Lighting lighting)
{
    colour.alpha = (uint8_t)(UINT8_MAX * lighting.lamplight);
    const int shelter = (int)(QUAD_FULL_SHELTER * lighting.shelter);
    return (Vertex){.position = position,
                    .colour = colour,
                    .normal = {(int8_t)(INT8_MAX * normal.x), (int8_t)(INT8_MAX * normal.y),
                               (int8_t)(INT8_MAX * normal.z)},
                    .bone = (uint8_t)(shelter + (draft->is_coursed ? QUAD_COURSED : 0) +
                                      (draft->trembles ? QUAD_TREMBLES : 0))};
}

static void add_fan(Quads *quads, const Vertex *vertices, int count)
{
    for (int i = 1; i + 1 < count; i += 2)
        ARRAY_PUSH(*quads, (Quad){{vertices[0], vertices[i], vertices[i + 1],
                                   vertices[min_int(i + 2, count - 1)]}});
}

static bool is_buried(const Draft *draft, const Polygon *face)
{
    for (int i = 0; i < face->count; i++)
        if (face->points[i].y >
            terrain_base_height(draft->survey->world->terrain, flat(face->points[i])) +
                (draft->detail == DETAIL_FAR ? FAR_BURIAL : -NEAR_BURIAL))
            return false;
    return true;
}

void draft_add(const Draft *draft, const Polygon *face, Colour colour, const float *shades)
{
    const vec3s area = polygon_area(face);
    if (glms_vec3_norm2(area) < square(SMALLEST_AREA) || (area.y <= 0 && is_buried(draft, face)))
        return;
    const vec3s normal = glms_vec3_normalize(area);
    const vec3s lift = glms_vec3_scale(normal, fabsf(normal.y) < 0.5f ? SAMPLE_LIFT : 0);
    const vec3s middle = polygon_middle(face);
    const LightNode *node =
        light_map_node(draft->light, draft->level, flat(glms_vec3_add(middle, lift)));
    if (draft->detail == DETAIL_FAR && node && node->is_shut_in)
        return;
    Vertex vertices[MOST_POLYGON_POINTS];
    colour = tinted(draft, colour);
    for (int i = 0; i < face->count; i++) {
        const vec3s point = face->points[i];
        const vec3s sample = light_map_keep_to_side(
            draft->light, draft->level, glms_vec3_add(middle, lift),
            glms_vec3_add(glms_vec3_lerp(point, middle, SAMPLE_INSET), lift));
        const Colour own = aged(draft, point, normal, colour);
        vertices[i] = vertex_of(draft, point, normal, shades ? colour_scale(own, shades[i]) : own,
                                light_map_sample(draft->light, draft->level, sample, normal));
    }
    add_fan(draft->quads, vertices, face->count);
}

// By day a room looks darker from outside than it is, and by night brighter.
void draft_add_glimpse(const Draft *draft, const Polygon *face, vec3s inside)
{
    const vec3s normal = glms_vec3_normalize(polygon_area(face));
    const Lighting within = light_map_sample(draft->light, draft->level, inside, GLMS_VEC3_ZERO);
    const Lighting seen = {1, min_float(2 * within.lamplight, 1)};
    Vertex vertices[MOST_POLYGON_POINTS];
    for (int i = 0; i < face->count; i++)
        vertices[i] = vertex_of(draft, face->points[i], normal, rgba(ROOM_COLOUR, 0), seen);
    add_fan(draft->quads, vertices, face->count);
}
