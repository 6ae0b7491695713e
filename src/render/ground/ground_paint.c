#include "render/ground/ground_paint.h"

#include "render/ground/ground_cover.h"
#include "render/ground/rock_layers.h"
#include "terrain/noise.h"

#define SOIL_COLOUR 0x76563A
#define RUST_COLOUR 0xB08058
#define SLATE_COLOUR 0x687080
#define LEAST_BEDDED_RISE 1.5f

enum { SHADE_REACH = 9 };

const Vec2 blend_taps[BLEND_TAPS] = {{0, 0},       {1.2f, 0.4f},   {-0.9f, 0.9f}, {-0.3f, -1.3f},
                                     {0.6f, 2.7f}, {-2.6f, -0.8f}, {2, -1.9f}};

static void deepen_shade(GroundPaint *paint, Cell corner, float depth)
{
    const Cell local = {corner.x - paint->cells.low.x, corner.z - paint->cells.low.z};
    if (local.x >= 0 && local.z >= 0 && local.x < CHUNK_CORNERS && local.z < CHUNK_CORNERS)
        paint->shade[local.z][local.x] = max_float(paint->shade[local.z][local.x], depth);
}

// A building darkens the ground at its foot, and more of it to the north.
static void cast_building_shade(GroundPaint *paint, Cell cell)
{
    const float shortest = 0.5f;
    float top = -INFINITY;
    BLOCKS_EACH (block, paint->terrain, cell)
        top = max_float(top, block->top);
    const float height = top - terrain_base_height(paint->terrain, cell_centre(cell));
    const Area shaded = {{cell.x, cell.z - (int)clamp(0.4f * height, 0, 4)},
                         {cell.x + 1, cell.z + 1}};
    if (height > shortest)
        AREA_EACH (corner, shaded)
            deepen_shade(paint, corner,
                         min_float(height / WALL_HEIGHT, 1) * (corner.z > cell.z ? 0.6f : 1));
}

// A boulder darkens the ground at its foot, and a tree that under its crown.
static void cast_shade(GroundPaint *paint, Solid solid)
{
    const vec3s sun = VEC3(0, 0.8f, 0.5f); // as at noon: this shade is painted in, and stays
    const float height = solid.top - terrain_base_height(paint->terrain, solid.centre);
    const float radius =
        min_float(max_float(solid.radius + 0.9f, height * 0.42f), SHADE_REACH / 2.0f);
    const Vec2 centre = vec2_along(solid.centre, flat(sun), -min_float(height * 0.4f, 4) / sun.y);
    const Area shaded = area_around(centre, radius + 1);
    AREA_EACH (corner, shaded)
        deepen_shade(paint, corner,
                     smooth_step(radius, radius * 0.45f,
                                 vec2_distance(centre, (Vec2){(float)corner.x, (float)corner.z})));
}

static void gather_shade(GroundPaint *paint)
{
    const Area near = area_grown(paint->cells, SHADE_REACH);
    AREA_EACH (cell, near) {
        if (terrain_flags(paint->terrain, cell) & CELL_BUILT)
            cast_building_shade(paint, cell);
        if (!(terrain_flags(paint->terrain, cell) & CELL_SOLID))
            continue;
        SOLIDS_EACH (link, paint->terrain, cell)
            if (cell_equal(cell, cell_at(link->solid.centre)))
                cast_shade(paint, link->solid);
    }
}

// They are fainter on facets that are larger than they are, which would make a chequerboard of
// them.
static void gather_clumps(GroundPaint *paint)
{
    const Cell low = paint->cells.low;
    for (int z = 0; z < CHUNK_CORNERS; z += paint->step)
        for (int x = 0; x < CHUNK_CORNERS; x += paint->step)
            paint->clump[z][x] =
                ground_cover_clump((Vec2){(float)(low.x + x), (float)(low.z + z)}) /
                (float)paint->step;
}

// How high the ground is round a corner, two cells off.
typedef struct Surround {
    float lowest, highest, mean;
} Surround;

static Surround surround_of(const Terrain *terrain, Cell corner)
{
    Surround surround = {INFINITY, -INFINITY, 0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell other = cell_along(corner, direction, 2);
        const float height = terrain_corner(terrain, clamp_int(other.x, 0, terrain->width),
                                            clamp_int(other.z, 0, terrain->depth));
        surround =
            (Surround){min_float(surround.lowest, height), max_float(surround.highest, height),
                       surround.mean + height / DIRECTIONS};
    }
    return surround;
}

// The ground of a place has been moved too, but smoothly.
static float dug_share(const Terrain *terrain, Cell corner)
{
    if (!terrain->is_moved[corner.z * (terrain->width + 1) + corner.x])
        return 0;
    const Surround surround = surround_of(terrain, corner);
    return smooth_step(0.15f, 0.4f,
                       fabsf(surround.mean - terrain_corner(terrain, corner.x, corner.z)));
}

static bool is_tilled(const World *world, Cell cell)
{
    const Kind *kind =
        terrain_contains(world->terrain, cell) ? kind_standing_in(world, (Space){cell, 0}) : NULL;
    return kind && kind->building.purpose == PURPOSE_PLOT;
}

// How many cells beyond its own a piece keeps the cover down, or -1 if there is none. A bed's foot
// reaches out of its cell, and it is low enough for the grass beside it to lean through.
static int trampled_reach(const World *world, Cell cell)
{
    if (!terrain_contains(world->terrain, cell))
        return -1;
    const Kind *kind = kind_standing_in(world, (Space){cell, 0});
    if (kind)
        return kind->building.purpose == PURPOSE_BED ? 1 : 0;
    return piece_at(world, cell, CELL_SLOT_RUG).id ? 0 : -1;
}

static void gather_trampled(GroundPaint *paint, const World *world)
{
    const Cell low = paint->cells.low;
    const Area near = area_grown(paint->cells, 1);
    AREA_EACH (cell, near) {
        const int reach = trampled_reach(world, cell);
        if (reach < 0)
            continue;
        const Area under = area_grown((Area){cell, cell}, reach);
        AREA_EACH (at, under)
            if (area_contains(paint->cells, at))
                paint->is_trampled[at.z - low.z][at.x - low.x] = true;
    }
}

uint32_t ground_paint_tillage(const World *world, Area cells)
{
    const Area near = area_grown(cells, 1);
    uint64_t hash = 0;
    AREA_EACH (cell, near) {
        const int reach = trampled_reach(world, cell);
        if (reach >= 0)
            hash = hash_mix(hash_mix(hash, (uint64_t)terrain_index(world->terrain, cell)),
                            2 * (uint64_t)reach + is_tilled(world, cell));
    }
    return (uint32_t)hash;
}

static void gather_soil(GroundPaint *paint, const World *world)
{
    const Cell low = paint->cells.low;
    const Area corners = {low, {paint->cells.high.x + 1, paint->cells.high.z + 1}};
    const Area near = area_grown(paint->cells, 1);
    AREA_EACH (corner, corners)
        paint->soil[corner.z - low.z][corner.x - low.x] = dug_share(paint->terrain, corner);
    AREA_EACH (cell, near) {
        if (!is_tilled(world, cell))
            continue;
        const Area own = area_overlap(corners, (Area){cell, {cell.x + 1, cell.z + 1}});
        AREA_EACH (corner, own) {
            float *soil = &paint->soil[corner.z - low.z][corner.x - low.x];
            *soil = mix(*soil, 1, 0.65f);
        }
    }
}

// Sand, salt and ash are the same all the way down.
static bool has_turf(const RegionSettings *region)
{
    const Colour ground = rgba(region->ground_colour, 0);
    return ground.green > ground.red;
}

static Colour soil_colour(const RegionSettings *region)
{
    const Colour ground = rgba(region->ground_colour, 0);
    return has_turf(region) ? colour_mix(rgba(SOIL_COLOUR, 0), ground, 0.1f)
                            : colour_scale(ground, 0.8f);
}

// A steep face that is too low to be a cliff is a bank of earth.
static float earthiness_at(const Terrain *terrain, Vec2 point)
{
    const Surround surround = surround_of(terrain, cell_at(vec2_add(point, (Vec2){0.5f, 0.5f})));
    return smooth_step(3, 2, surround.highest - surround.lowest);
}

static Cell local_corner(const GroundPaint *paint, vec3s point)
{
    return (Cell){clamp_int((int)point.x - paint->cells.low.x, 0, CHUNK_SIZE),
                  clamp_int((int)point.z - paint->cells.low.z, 0, CHUNK_SIZE)};
}

static Colour shaded(const GroundPaint *paint, Colour colour, vec3s point)
{
    const Cell corner = local_corner(paint, point);
    const float shade = paint->shade[corner.z][corner.x];
    return colour_mix(colour, (Colour){0x1E, 0x3C, 0x40, colour.alpha}, 0.36f * shade);
}

// Far off, where the cover is not drawn, its clumps still show in the ground. They are painted at
// the corners, as a facet's straight edge would look like that of a shadow.
static Colour overgrown(const RegionSettings *region, Colour colour, float clump)
{
    const bool is_grown = region->cover != COVER_CRACKS && region->cover != COVER_KELP;
    const float share = is_grown ? min_float(2 * region->cover_density, 0.35f) : 0;
    return colour_scale(
        colour_mix(colour, colour_scale(rgba(region->cover_colour, 0), 0.75f), share * clump),
        1 - 0.07f * clump);
}

// From 0 where it is turf to 1 where it is a cliff.
static float bareness_of(float uprightness)
{
    return smooth_step(0.79f, 0.66f, uprightness);
}

static Colour ground_colour(const GroundPaint *paint, Vec2 point, float bareness)
{
    const Terrain *terrain = paint->terrain;
    const float drift = clamp(0.5f + 1.1f * noise_at(1, point, 13, 2), 0, 1);
    const float stratum = noise_at(
        6, (Vec2){terrain_base_height(terrain, point), 0.06f * (point.x + point.z)}, 1.7f, 1);
    const RegionSettings *last = NULL;
    Colour own = {0};
    Colour colour = {0};
    for (int i = 0; i < BLEND_TAPS; i++) {
        const Cell cell = cell_at(vec2_add(point, blend_taps[i]));
        const bool counts = !(terrain_flags(terrain, cell) & (CELL_POOL | CELL_OUTSIDE));
        const RegionSettings *region =
            paint->regions.of[terrain_biome(terrain, counts ? cell : cell_at(point))];
        if (region != last)
            own = colour_mix(
                colour_mix(rgba(region->ground_colour, 0), rgba(region->patch_colour, 0), drift),
                colour_scale(rgba(region->cliff_colour, 0),
                             mix(0.94f, 1.05f, drift) + 0.3f * stratum),
                bareness);
        last = region;
        colour = colour_mix(colour, own, 1 / (float)(i + 1));
    }
    return colour;
}

// Each facet of a cliff is a slab of its own: lighter or darker, and rusty or slaty.
static Colour weathered(Colour rock, Vec2 middle, float bareness)
{
    if (bareness <= 0)
        return rock;
    Random random = ground_paint_random(cell_at(vec2_scale(middle, 3)), 1);
    const float stain = random_between(&random, -1, 1);
    Colour stained = rgba(stain > 0 ? RUST_COLOUR : SLATE_COLOUR, 0);
    stained.alpha = rock.alpha;
    return colour_scale(colour_mix(rock, stained, 0.26f * bareness * fabsf(stain)),
                        1 + bareness * random_between(&random, -0.18f, 0.13f));
}

void ground_paint_facet(const GroundPaint *paint, Triangles *triangles, vec3s a, vec3s b, vec3s c,
                        Random *random)
{
    const Vec2 middle = vec2_scale(vec2_add(flat(a), vec2_add(flat(b), flat(c))), 1.0f / 3);
    const float bareness = bareness_of(triangle_normal(a, b, c).y);
    const RegionSettings *region =
        paint->regions.of[terrain_biome(paint->terrain, cell_at(middle))];
    const float grain = random_between(random, 0.965f, 1.035f);
    const Colour soil = colour_scale(soil_colour(region), square(square(grain)));
    const float earthiness =
        bareness > 0 && has_turf(region) ? bareness * earthiness_at(paint->terrain, middle) : 0;
    const Colour face = colour_scale(ground_colour(paint, middle, bareness), grain);
    const Colour colour = colour_mix(weathered(face, middle, bareness), soil, earthiness);
    const float rise = max_float(a.y, max_float(b.y, c.y)) - min_float(a.y, min_float(b.y, c.y));
    if (paint->step == 1 && rise > LEAST_BEDDED_RISE && earthiness < 0.5f &&
        region->cover != COVER_CRACKS) {
        rock_layers_add(triangles, (vec3s[]){a, b, c}, shaded(paint, colour, at_height(middle, 0)),
                        bareness - earthiness);
        return;
    }
    Vertex *corners = triangles_add(triangles, a, b, c, colour);
    for (int i = 0; i < 3; i++) {
        const Cell corner = local_corner(paint, corners[i].position);
        const float clump = paint->clump[corner.z][corner.x] * (1 - bareness);
        corners[i].colour = shaded(
            paint,
            colour_mix(overgrown(region, colour, clump), soil, paint->soil[corner.z][corner.x]),
            corners[i].position);
    }
    if (region->cover == COVER_CRACKS)
        ground_cover_add_crack(triangles, region, (vec3s[]){a, b, c}, colour, (float)paint->step);
}

Colour ground_paint_turf(const GroundPaint *paint, Vec2 point)
{
    return ground_colour(paint, point, 0);
}

void ground_paint_cover(const GroundPaint *paint, Triangles *triangles, Cell cell, int count)
{
    if (paint->is_trampled[cell.z - paint->cells.low.z][cell.x - paint->cells.low.x])
        return;
    const int first = triangles->count;
    const RegionSettings *region = paint->regions.of[terrain_biome(paint->terrain, cell)];
    ground_cover_add_pebbles(triangles, paint->terrain, region, cell);
    const Cell at = local_corner(paint, at_height(cell_centre(cell), 0));
    const float soil = paint->soil[at.z][at.x] + paint->soil[at.z][at.x + 1] +
                       paint->soil[at.z + 1][at.x] + paint->soil[at.z + 1][at.x + 1];
    for (int i = 0; i < count && soil < 1.1f; i++)
        ground_cover_add_tuft(triangles, paint->terrain, region, cell, i);
    for (int i = first; i < triangles->count; i++)
        triangles->items[i].colour =
            shaded(paint, triangles->items[i].colour, at_height(cell_centre(cell), 0));
}

void ground_paint_init(GroundPaint *paint, const World *world, Area cells, int step)
{
    *paint = (GroundPaint){.terrain = world->terrain,
                           .cells = cells,
                           .step = step,
                           .regions = config_regions(world->config)};
    gather_shade(paint);
    gather_clumps(paint);
    if (step == 1) {
        gather_soil(paint, world);
        gather_trampled(paint, world);
    }
}
