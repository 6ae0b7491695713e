#include "render/house/weathering.h"

#include "terrain/noise.h"

#define MOSS_COLOUR 0x587C38
#define SOOT_COLOUR 0x4C4644

bool weathering_is_lush(const Terrain *terrain, Vec2 point)
{
    const Biome biome = terrain_biome(terrain, cell_at(point));
    return biome != BIOME_ASHLAND && biome != BIOME_SALTINGS;
}

static Colour overgrown(const Terrain *terrain, Vec2 point, Colour colour, float share)
{
    const uint32_t growth = weathering_is_lush(terrain, point) ? MOSS_COLOUR : SOOT_COLOUR;
    const float paleness = smooth_step(0, 150, colour.green); // less shows on dark timber
    return colour_mix(colour, rgba(growth, 0), share * paleness);
}

Colour weathering_fade(const Terrain *terrain, Vec2 point, Colour colour)
{
    return overgrown(terrain, point, colour, 0.3f);
}

Colour weathering_stain(const Terrain *terrain, vec3s point, vec3s normal, Colour colour)
{
    const Vec2 where = flat(point);
    const float height = point.y - terrain_base_height(terrain, where);
    const float damp = 1.1f + 1.9f * noise_at(11, where, 2.6f, 2);
    const float patch = noise_at(12, (Vec2){where.x + where.z, 1.4f * point.y}, 1.9f, 2);
    const float streak = noise_at(13, (Vec2){where.x + where.z, 0.15f * point.y}, 0.9f, 1);
    const float moss =
        max_float(0.85f * smooth_step(max_float(damp, 0.4f), 0, height),
                  0.7f * smooth_step(0.15f, 0.55f, patch + 0.5f * positive_part(normal.y)));
    return overgrown(terrain, where,
                     colour_scale(colour, 1.06f - 0.3f * smooth_step(0.05f, 0.5f, streak)), moss);
}
