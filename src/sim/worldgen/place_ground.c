#include "sim/worldgen/place_ground.h"

#define LOWEST_BASE 0.3f // above the water
#define WOBBLE 0.05f     // of a contour, as a share of its distance
#define CRAGGINESS 0.2f  // of raised ground, as a share of its height

static const PlaceSettings *settings_of(const World *world, const PlaceFrame *frame)
{
    return &config_section(world->config, frame->section)->values.place;
}

static GroundProfile profile_of(const PlaceSettings *settings)
{
    GroundProfile profile;
    return place_parse_ground(settings->ground, &profile, &(Error){0}) ? profile
                                                                       : (GroundProfile){0};
}

static float height_at(const GroundProfile *profile, float distance)
{
    for (int i = 0; i < profile->count; i++) {
        if (distance > profile->distances[i])
            continue;
        return i == 0 ? profile->heights[0]
                      : mix(profile->heights[i - 1], profile->heights[i],
                            (distance - profile->distances[i - 1]) /
                                (profile->distances[i] - profile->distances[i - 1]));
    }
    return profile->count > 0 ? profile->heights[profile->count - 1] : 0;
}

static bool is_cut_off(const PlaceSettings *settings)
{
    return settings->site == SITE_CRAG || settings->site == SITE_ISLET;
}

float place_ground_base(const Terrain *terrain, const PlaceSettings *settings, Vec2 centre)
{
    if (settings->waterside)
        return terrain->water_level;
    if (is_cut_off(settings))
        return max_float(terrain_base_height(terrain, centre), terrain->water_level + LOWEST_BASE);
    float sum = 0;
    for (int side = 0; side < SIDES; side++)
        sum += terrain_base_height(terrain,
                                   vec2_along(centre, side_direction(side), settings->radius));
    return max_float(sum / SIDES, terrain->water_level + LOWEST_BASE);
}

float place_ground_edge(const PlaceSettings *settings)
{
    const GroundProfile profile = profile_of(settings);
    return height_at(&profile, settings->radius);
}

// A crag or an islet has no skirt, which would be a way up.
static float reach_of(const PlaceSettings *settings)
{
    return settings->radius + (is_cut_off(settings) ? 0 : SKIRT_WIDTH);
}

static Area area_of(const Terrain *terrain, const PlaceFrame *frame, float reach)
{
    return area_overlap(area_around(frame->centre, reach), terrain_area(terrain));
}

static float skirt_height(float natural, float edge, float out)
{
    const float allowed = SKIRT_SLOPE * positive_part(out - 0.5f);
    return mix(clamp(natural, edge - allowed, edge + allowed), natural,
               smooth_step(SKIRT_WIDTH - 2.5f, SKIRT_WIDTH, out));
}

void place_ground_shape(World *world, const PlaceFrame *frame, Random *random)
{
    Terrain *terrain = world->terrain;
    const PlaceSettings *settings = settings_of(world, frame);
    const GroundProfile profile = profile_of(settings);
    const float edge = height_at(&profile, settings->radius);
    const float phase = random_between(random, 0, 360);
    const Vec2 front = side_direction(frame->side);
    const Area area = area_of(terrain, frame, reach_of(settings));
    AREA_EACH (corner, area) {
        const Vec2 offset = vec2_sub(cell_corner(corner), frame->centre);
        const float distance = vec2_length(offset);
        const float natural = terrain_corner(terrain, corner.x, corner.z);
        if (distance > reach_of(settings))
            continue;
        const float bearing = yaw_of(offset);
        const float wave = (sine(3 * bearing + phase) + sine(7 * bearing - 2 * phase)) / 2;
        float own =
            height_at(&profile, min_float(distance * (1 + WOBBLE * wave), settings->radius));
        if (own > edge)
            own += (own - edge) * CRAGGINESS *
                   (sine(11 * bearing + phase) + random_unit(random) - 0.5f);
        if (own > edge && settings->cutting > 0 && vec2_dot(offset, front) > 0)
            own = mix(
                edge, own,
                smooth_step(0, 2.5f,
                            fabsf(vec2_dot(offset, vec2_right(front))) - settings->cutting / 2));
        const float height =
            distance <= settings->radius
                ? frame->base + own
                : skirt_height(natural, frame->base + edge, distance - settings->radius);
        if (height != natural)
            terrain_set_corner(terrain, corner, height);
    }
}

// A far region keeps its own cliffs and pools.
static bool is_far_region(Biome biome)
{
    return biome >= BIOME_MIRE;
}

static Biome flooded(Biome biome)
{
    if (biome == BIOME_SEA || biome == BIOME_BEACH)
        return BIOME_SEA;
    return is_far_region(biome) ? biome : BIOME_POND;
}

void place_ground_paint(World *world, const PlaceFrame *frame)
{
    Terrain *terrain = world->terrain;
    const PlaceSettings *settings = settings_of(world, frame);
    const Biome middle = terrain_biome(terrain, cell_at(frame->centre));
    const Area area = area_of(terrain, frame, reach_of(settings));
    AREA_EACH (cell, area) {
        const Vec2 point = cell_centre(cell);
        const float distance = vec2_distance(point, frame->centre);
        const bool is_under_water = terrain_base_height(terrain, point) < terrain->water_level;
        Biome biome = terrain_biome(terrain, cell);
        if (distance > reach_of(settings))
            continue;
        if (settings->soil.count > 0 && distance < settings->radius - 1)
            biome = (Biome)settings->soil.entries[0].choice;
        else if (biome == BIOME_CLIFF && !(terrain_flags(terrain, cell) & CELL_STEEP))
            biome = middle;
        else if (biome == BIOME_SEA && !is_under_water)
            biome = BIOME_BEACH;
        if (is_under_water)
            biome = flooded(biome);
        else if (terrain_flags(terrain, cell) & CELL_STEEP && !is_far_region(biome))
            biome = BIOME_CLIFF;
        terrain->biomes[terrain_index(terrain, cell)] = (uint8_t)biome;
    }
}
