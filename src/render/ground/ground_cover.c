#include "render/ground/ground_cover.h"

#include "core/random.h"
#include "render/geometry.h"
#include "terrain/noise.h"

#define PEBBLE_SHARE 0.022f // of grassy cells; bare ones have twice as many
#define SHALLOWEST_KELP 0.7f
#define DEEPEST_KELP 4.0f
#define SHALLOWEST_WEED 1.8f
#define WEED_COLOUR 0x4C9038

typedef struct Tuft {
    Triangles *triangles;
    Cell cell;
    vec3s foot;
    float yaw;
    float size;  // from 0 to 1
    float patch; // noise, by which neighbours are alike
    float clump; // see ground_cover_clump
    Colour colour;
} Tuft;

// Blades that spread from one foot.
typedef struct Blades {
    int count;
    float height, spread, width;
    Colour low, high;
} Blades;

float ground_cover_clump(Vec2 point)
{
    return smooth_step(0.08f, 0.3f, noise_at(5, point, 4.5f, 1));
}

static vec3s beside(vec3s point, float yaw, float distance, float up)
{
    return glms_vec3_add(point, at_height(vec2_scale(yaw_direction(yaw), distance), up));
}

// So that a blade or a petal does not flash dark from behind.
static void light_as_ground(Vertex *corners)
{
    for (int i = 0; i < 3; i++) {
        corners[i].normal[0] = corners[i].normal[2] = 0;
        corners[i].normal[1] = INT8_MAX;
    }
}

// Its tag says how far a vertex is above the ground, for the wind and for sinking into the
// distance.
static void mark_heights(Triangles *triangles, int first, float ground)
{
    for (Vertex *vertex = triangles->items + first; vertex < triangles->items + triangles->count;
         vertex++)
        vertex->bone = (uint8_t)clamp(100 * (vertex->position.y - ground), 0, UINT8_MAX);
}

static void add_blade(Triangles *triangles, vec3s foot, vec3s tip, Vec2 across, Colour low,
                      Colour high)
{
    const vec3s half = at_height(across, 0);
    Vertex *corners =
        triangles_add(triangles, glms_vec3_sub(foot, half), glms_vec3_add(foot, half), tip, low);
    corners[2].colour = high;
    light_as_ground(corners);
}

static void add_blades(const Tuft *tuft, Blades blades)
{
    for (int i = 0; i < blades.count; i++) {
        const float way = tuft->yaw + GOLDEN_ANGLE * (float)i;
        const float outwards = sqrtf((float)(i + 1) / (float)blades.count);
        add_blade(tuft->triangles, beside(tuft->foot, way, 0.5f * outwards * blades.spread, 0),
                  beside(tuft->foot, way, outwards * blades.spread,
                         blades.height * (1.1f - 0.5f * outwards)),
                  vec2_scale(yaw_direction(way + 55), blades.width), blades.low, blades.high);
    }
}

static Colour sunlit(Colour leaf)
{
    return colour_mix(colour_scale(leaf, 1.3f), rgba(0xE8DC78, 0), 0.25f);
}

static float grass_height(const Tuft *tuft)
{
    return mix(0.24f, 0.42f, tuft->size) + 0.24f * tuft->clump + 0.2f * positive_part(tuft->patch);
}

static void add_grass(const Tuft *tuft, Colour colour)
{
    add_blades(tuft, (Blades){.count = tuft->clump > 0.5f ? 6 : 3,
                              .height = grass_height(tuft),
                              .spread = mix(0.2f, 0.45f, tuft->clump),
                              .width = mix(0.045f, 0.07f, tuft->clump),
                              .low = colour_scale(colour, 0.8f),
                              .high = sunlit(colour)});
}

static void add_flower(const Tuft *tuft)
{
    enum { PETALS = 5 };
    static const uint32_t petals[] = {0xFFF6E0, 0xFFD84A, 0xF08CA8, 0xA890E8};
    const Colour colour = rgba(petals[(tuft->cell.x / 9 + tuft->cell.z / 7) % COUNT_OF(petals)], 0);
    const vec3s heart = beside(tuft->foot, tuft->yaw, 0.12f, grass_height(tuft));
    add_blade(tuft->triangles, tuft->foot, heart, vec2_scale(yaw_direction(tuft->yaw + 55), 0.015f),
              tuft->colour, tuft->colour);
    for (int i = 0; i < PETALS; i++) {
        const float way = tuft->yaw + 360.0f / PETALS * (float)i;
        Vertex *corners = triangles_add(
            tuft->triangles, heart,
            glms_vec3_add(heart, glms_vec3_scale(view_direction(way + 26, 28), 0.07f)),
            glms_vec3_add(heart, glms_vec3_scale(view_direction(way - 26, 28), 0.07f)), colour);
        corners[0].colour = rgba(0xF0B030, 0);
        light_as_ground(corners);
    }
}

// Fronds that rise and then arch over.
static void add_fern(const Tuft *tuft)
{
    enum { FRONDS = 5 };
    const float length = mix(0.55f, 1, tuft->size);
    for (int i = 0; i < FRONDS; i++) {
        const float way = tuft->yaw + 360.0f / FRONDS * (float)i;
        const vec3s left = beside(tuft->foot, way - 15, 0.5f * length, 0.5f * length);
        const vec3s right = beside(tuft->foot, way + 15, 0.5f * length, 0.5f * length);
        const Colour lit = colour_scale(tuft->colour, 1.3f);
        Vertex *stem = triangles_add(tuft->triangles, tuft->foot, right, left, lit);
        stem[0].colour = colour_scale(tuft->colour, 0.8f);
        light_as_ground(stem);
        Vertex *tip = triangles_add(tuft->triangles, left, right,
                                    beside(tuft->foot, way, length, 0.4f * length), lit);
        tip[2].colour = sunlit(lit);
        light_as_ground(tip);
    }
}

// Ribbons that wind up towards the surface, in beds. Some are red.
static void add_kelp(const Tuft *tuft, float depth)
{
    enum { JOINTS = 3 };
    const Colour colour = tuft->cell.x * tuft->cell.z % 5 == 0 ? rgba(0xC8604C, 0) : tuft->colour;
    for (int i = 0; i < 2; i++) {
        const float height =
            min_float(0.8f * depth, mix(0.7f, 2.2f, tuft->size)) * (1 - 0.35f * (float)i);
        const float way = tuft->yaw + 150 * (float)i;
        const vec3s foot = beside(tuft->foot, way, 0.12f, 0);
        const vec3s across = at_height(vec2_scale(yaw_direction(way + 50), 0.05f), 0);
        vec3s below = foot;
        for (int joint = 1; joint <= JOINTS; joint++) {
            const float share = (float)joint / JOINTS;
            const vec3s above =
                beside(foot, way + 50, 0.13f * (float)(joint % 2) + 0.2f * share, share * height);
            const vec3s top = glms_vec3_scale(across, joint < JOINTS ? 1 : 0.2f);
            const int first = tuft->triangles->count;
            triangles_add_graded(tuft->triangles,
                                 (vec3s[]){glms_vec3_sub(below, across),
                                           glms_vec3_add(below, across), glms_vec3_add(above, top),
                                           glms_vec3_sub(above, top)},
                                 colour_scale(colour, 0.5f + 0.7f * (share - 1.0f / JOINTS)),
                                 colour_scale(colour, 0.5f + 0.7f * share));
            light_as_ground(&tuft->triangles->items[first]);
            light_as_ground(&tuft->triangles->items[first + 3]);
            below = above;
        }
    }
}

static void add_crystals(const Tuft *tuft)
{
    for (int i = 0; i < 2; i++) {
        const float size = mix(0.14f, 0.42f, square(tuft->size)) * (i == 0 ? 1 : 0.6f);
        const float lean = tuft->yaw + 160 * (float)i;
        const vec3s foot = beside(tuft->foot, lean, 0.07f, 0);
        const vec3s tip = beside(foot, lean, 0.4f * size, size);
        for (int side = 0; side < 3; side++) {
            const float way = lean + 120 * (float)side;
            Vertex *corners =
                triangles_add(tuft->triangles, beside(foot, way + 120, 0.4f * size, 0),
                              beside(foot, way, 0.4f * size, 0), tip, tuft->colour);
            corners[0].colour.alpha = corners[1].colour.alpha = UINT8_MAX / 4;
            corners[2].colour = rgba(0xFFFFFF, 0.4f);
        }
    }
}

// A few lie together, in the colour of the region's rock.
void ground_cover_add_pebbles(Triangles *triangles, const Terrain *terrain,
                              const RegionSettings *region, Cell cell)
{
    enum { FACES = 4 };
    Random random = random_stream((uint64_t)terrain_index(terrain, cell), UINT32_MAX);
    if (random_unit(&random) >= PEBBLE_SHARE * (2 - min_float(4 * region->cover_density, 1)) ||
        terrain_flags(terrain, cell))
        return;
    for (int count = 1 + random_below(&random, 3); count > 0; count--) {
        const float yaw = random_between(&random, 0, 360);
        const float size = 0.045f * (float)count * random_between(&random, 1, 1.7f);
        const Vec2 point = vec2_along(cell_centre(cell), yaw_direction(yaw), 0.35f);
        const vec3s foot = at_height(point, terrain_base_height(terrain, point) - 0.02f);
        const Colour colour =
            colour_scale(rgba(region->cliff_colour, 0), random_between(&random, 0.95f, 1.3f));
        for (int side = 0; side < FACES; side++)
            triangles_add(
                triangles,
                beside(foot, yaw + 90 * (float)(side + 1), size * (side % 2 ? 1.4f : 1), 0),
                beside(foot, yaw + 90 * (float)side, size * (side % 2 ? 1 : 1.4f), 0),
                beside(foot, yaw, 0.3f * size, 0.02f + 0.6f * size), colour);
    }
}

// Anywhere in the cell, and a little into the ground.
static vec3s foot_in(const Terrain *terrain, Cell cell, Random *random)
{
    const float across = random_between(random, -0.5f, 0.5f);
    const Vec2 point =
        vec2_add(cell_centre(cell), (Vec2){across, random_between(random, -0.5f, 0.5f)});
    return at_height(point, terrain_base_height(terrain, point) - 0.03f);
}

void ground_cover_add_tuft(Triangles *triangles, const Terrain *terrain,
                           const RegionSettings *region, Cell cell, int index)
{
    Random random = random_stream((uint64_t)terrain_index(terrain, cell), (uint64_t)index);
    const float clump = ground_cover_clump(cell_centre(cell));
    if (region->cover == COVER_CRACKS ||
        random_unit(&random) >= region->cover_density * mix(0.9f, 3.3f, clump) ||
        terrain_flags(terrain, cell) & ~(region->cover == COVER_KELP ? (unsigned)CELL_DEEP : 0))
        return;
    const vec3s foot = foot_in(terrain, cell, &random);
    Tuft tuft = {.triangles = triangles,
                 .cell = cell,
                 .foot = foot,
                 .patch = noise_at(2, flat(foot), 11, 1),
                 .clump = clump,
                 .colour = rgba(region->cover_colour, 0)};
    tuft.yaw = random_between(&random, 0, 360);
    tuft.size = random_unit(&random);
    const Colour turf = colour_scale(rgba(region->ground_colour, 0), 0.9f);
    const bool is_showy = tuft.patch > 0.15f && index % 2 == 0;
    const int first = triangles->count;
    if (region->cover == COVER_CRYSTALS) {
        if (tuft.foot.y > terrain->water_level && tuft.patch > -0.1f && index < 3)
            add_crystals(&tuft);
    } else if (region->cover == COVER_KELP) {
        const float depth = terrain->water_level - tuft.foot.y;
        if (depth > SHALLOWEST_KELP && depth < DEEPEST_KELP && tuft.patch > 0)
            add_kelp(&tuft, depth);
    } else if (region->cover == COVER_REEDS) {
        const float height = mix(0.4f, 0.85f, tuft.size) + 0.9f * positive_part(tuft.patch);
        add_blades(&tuft, (Blades){.count = 4,
                                   .height = height,
                                   .spread = 0.35f,
                                   .width = 0.065f,
                                   .low = colour_scale(tuft.colour, 0.8f),
                                   .high = sunlit(tuft.colour)});
    } else if (region->cover == COVER_FERNS && (index + cell.x + cell.z) % 2 == 0) {
        add_fern(&tuft);
    } else if (region->cover == COVER_HEATHER && clump > 0.3f) {
        add_blades(&tuft, (Blades){.count = 7,
                                   .height = grass_height(&tuft),
                                   .spread = 0.4f,
                                   .width = 0.09f,
                                   .low = colour_scale(turf, 0.75f),
                                   .high = tuft.colour});
    } else {
        add_grass(&tuft, region->cover <= COVER_FLOWERS ? tuft.colour : turf);
        if (region->cover == COVER_FLOWERS && is_showy)
            add_flower(&tuft);
    }
    if (region->cover != COVER_CRYSTALS && triangles->count > first)
        mark_heights(triangles, first, tuft.foot.y);
}

void ground_cover_add_weed(Triangles *triangles, const Terrain *terrain, Cell cell)
{
    Random random = random_stream((uint64_t)terrain_index(terrain, cell), UINT8_MAX);
    const vec3s foot = foot_in(terrain, cell, &random);
    Tuft tuft = {
        .triangles = triangles, .cell = cell, .foot = foot, .colour = rgba(WEED_COLOUR, 0)};
    const float depth = terrain->water_level - tuft.foot.y;
    if (depth < SHALLOWEST_WEED)
        return;
    const int first = triangles->count;
    tuft.yaw = random_between(&random, 0, 360);
    tuft.size = square(random_unit(&random));
    const float luck = random_unit(&random);
    if (luck < 0.22f)
        add_kelp(&tuft, depth / 2);
    else if (luck < 0.8f)
        add_blades(&tuft, (Blades){.count = 6,
                                   .height = mix(0.25f, 0.6f, tuft.size),
                                   .spread = 0.5f,
                                   .width = 0.06f,
                                   .low = colour_scale(tuft.colour, 0.5f),
                                   .high = luck < 0.36f ? rgba(0xE89058, 0) : tuft.colour});
    mark_heights(triangles, first, tuft.foot.y);
}

// Where a crack crosses the edge of a facet: its middle, and the ends of the glow beside it. They
// lie on the edge, so that the next facet's piece joins on.
typedef struct Crossing {
    vec3s middle, low, high;
    float heat; // from 0 to 1
} Crossing;

static Crossing crossing_of(const RegionSettings *region, vec3s low, vec3s high, float share,
                            float size)
{
    const vec3s middle = glms_vec3_lerp(low, high, share);
    const float heat =
        clamp(2.5f * (noise_at(4, flat(middle), 19, 1) + 2 * region->cover_density - 1), 0, 1);
    const float reach = (0.18f + 0.12f * size) * heat / glms_vec3_distance(low, high);
    const float lift = 0.02f * size;
    return (Crossing){raised(middle, lift),
                      raised(glms_vec3_lerp(low, high, positive_part(share - reach)), lift),
                      raised(glms_vec3_lerp(low, high, min_float(share + reach, 1)), lift), heat};
}

// Cracks follow the lines where a noise field is 0. They cool from their middle to the ground's
// colour.
void ground_cover_add_crack(Triangles *triangles, const RegionSettings *region,
                            const vec3s corners[3], Colour ground, float size)
{
    float values[3];
    for (int i = 0; i < 3; i++)
        values[i] = noise_at(3, flat(corners[i]), 11, size > 2 ? 1 : 3);
    Crossing ends[2] = {0}; // where the corners rise through 0, and where they fall
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        const bool falls = values[next] < 0;
        const int low = falls ? next : i;
        const int high = falls ? i : next;
        if ((values[i] < 0) != falls)
            ends[falls] = crossing_of(region, corners[low], corners[high],
                                      values[low] / (values[low] - values[high]), size);
    }
    const float heat = (ends[0].heat + ends[1].heat) / 2;
    if (heat <= 0)
        return;
    const Colour molten =
        colour_mix(rgba(region->cover_colour, 1), rgba(0xFFD050, 1), 0.35f * square(heat));
    const Colour scorched =
        colour_mix(ground, colour_scale(rgba(region->cover_colour, 1), 0.6f), 0.3f);
    triangles_add_graded(triangles,
                         (vec3s[]){ends[1].low, ends[0].low, ends[0].middle, ends[1].middle},
                         scorched, molten);
    triangles_add_graded(triangles,
                         (vec3s[]){ends[0].high, ends[1].high, ends[1].middle, ends[0].middle},
                         scorched, molten);
}
