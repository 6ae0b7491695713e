#include "ui/screens/map_painter.h"

#include "config/region_lookup.h"
#include "sim/read_player.h"
#include "ui/draw/materials.h"

// In metres.
#define CONTOUR_STEP 5.0f
#define DEEP 5.0f

#define FRINGE 0.022f         // of its side, over which the wash thins out
#define COAST_SPACING 0.0035f // of its side, to the first line out from the coast
#define COAST_LINES 6.0f

typedef struct Sheet {
    const Theme *theme;
    const Terrain *terrain;
    RegionTable regions;
    float spacing; // metres to a pixel
} Sheet;

static float span_of(const Terrain *terrain)
{
    return (float)max_int(terrain->width, terrain->depth);
}

static bool is_known(const World *world, Entity who, Vec2 point)
{
    return terrain_contains(world->terrain, cell_at(point)) &&
           has_discovered(world, who, cell_at(point));
}

static Paint paint_ground(const Sheet *sheet, Vec2 point)
{
    const Terrain *terrain = sheet->terrain;
    const uint32_t *inks = sheet->theme->colours[BACKDROP_PARCHMENT];
    const Paint ink = paint_of(inks[HUE_TEXT]);
    const float spacing = sheet->spacing;
    if (terrain_flags(terrain, cell_at(point)) & (CELL_WALL | CELL_FENCED | CELL_BUILT))
        return paint_of(inks[HUE_MAP_BUILDING]);
    const float height = terrain_base_height(terrain, point);
    const Vec2 slope = {height - terrain_base_height(terrain, (Vec2){point.x - spacing, point.z}),
                        height - terrain_base_height(terrain, (Vec2){point.x, point.z - spacing})};
    const float rise = vec2_length(slope) + 1e-4f; // in a pixel
    const float above = height - terrain->water_level;
    const float shore = clamp(1.2f - fabsf(above) / rise, 0, 0.8f);
    if (above < 0)
        return paint_mix(
            paint_faded(paint_of(inks[HUE_MAP_WATER]), max_float(0.8f + 0.5f * above / DEEP, 0.3f)),
            ink, shore);
    const float off_contour = fabsf(above - CONTOUR_STEP * floorf(above / CONTOUR_STEP + 0.5f));
    const Paint wash =
        paint_of(sheet->regions.of[terrain_biome(terrain, cell_at(point))]->map_colour);
    const float light = 0.97f + clamp(0.35f * (slope.x + slope.z) / spacing, -0.28f, 0.16f);
    return paint_mix(paint_faded(paint_lit(wash, light), 0.72f), ink,
                     max_float(shore, 0.22f * clamp(1 - off_contour / rise, 0, 1)));
}

static bool is_sea(const Terrain *terrain, Vec2 point)
{
    return !terrain_contains(terrain, cell_at(point)) ||
           (terrain_biome(terrain, cell_at(point)) == BIOME_SEA &&
            terrain_base_height(terrain, point) < terrain->water_level);
}

// How far each pixel is out to sea. Free it.
static float *distances_from_land(const Sheet *sheet, int side)
{
    const Image land = image_new(side, side);
    const Area all = {{0, 0}, {side - 1, side - 1}};
    AREA_EACH (at, all)
        if (!is_sea(sheet->terrain, vec2_scale(cell_centre(at), sheet->spacing)))
            land.pixels[at.z * side + at.x].alpha = UINT8_MAX;
    float *distances = image_distances(land, false);
    free(land.pixels);
    return distances;
}

// The coast, and lines that echo it further and further apart, as on an engraved chart.
static Paint paint_chart(const Sheet *sheet, float pixels_out, float spacing)
{
    if (pixels_out <= 0)
        return (Paint){0};
    const float line = floorf(sqrtf(pixels_out / spacing) + 0.5f);
    const float off_line = fabsf(pixels_out - 1 - spacing * square(line));
    const float strength = positive_part(1 - line / COAST_LINES);
    const float ink = 0.62f * square(strength) * clamp(1.3f - off_line, 0, 1);
    return paint_faded(paint_of(sheet->theme->colours[BACKDROP_PARCHMENT][HUE_FADED]),
                       0.12f + 0.88f * ink);
}

Image map_paint(const Theme *theme, const World *world, Entity who, int side)
{
    const Image map = image_new(side, side);
    const Sheet sheet = {.theme = theme,
                         .terrain = world->terrain,
                         .regions = config_regions(world->config),
                         .spacing = span_of(world->terrain) / (float)side};
    const Area inside = {{1, 1}, {side - 2, side - 2}};
    AREA_EACH (at, inside)
        if (is_known(world, who, vec2_scale(cell_centre(at), sheet.spacing)))
            map.pixels[at.z * side + at.x].alpha = UINT8_MAX;
    float *depths = image_distances(map, true);
    float *offshore = distances_from_land(&sheet, side);
    const float fringe = FRINGE * (float)side;
    AREA_EACH (at, inside) {
        float depth = depths[at.z * side + at.x] / fringe;
        const Paint chart =
            paint_chart(&sheet, offshore[at.z * side + at.x], COAST_SPACING * (float)side);
        image_set(map, at.x, at.z, chart);
        if (depth == 0)
            continue;
        if (depth < 2)
            depth += 0.3f * grain_at(cell_centre(at), fringe, fringe) - 0.15f;
        image_set(map, at.x, at.z,
                  paint_mix(chart, paint_ground(&sheet, vec2_scale(cell_centre(at), sheet.spacing)),
                            smooth_step(0.1f, 0.8f, depth)));
    }
    free(offshore);
    free(depths);
    return map;
}

uint32_t map_version(const World *world, Entity who)
{
    enum { SAMPLES = 96, PRIME = 31 };
    const float spacing = span_of(world->terrain) / SAMPLES;
    const Area all = {{0, 0}, {SAMPLES - 1, SAMPLES - 1}};
    uint32_t version = (uint32_t)ROW_COUNT(world, Piece) + 1;
    AREA_EACH (at, all) {
        const Vec2 point = vec2_scale(cell_centre(at), spacing);
        version *= PRIME;
        if (is_known(world, who, point))
            version += 1 + (uint32_t)floor_int(terrain_base_height(world->terrain, point));
    }
    return version;
}
