#include "render/effects/fire.h"

#include "render/geometry.h"

#define SMALLEST_SMOKING 0.35f // metres tall
#define SMALLEST_LANDMARK 6.0f // which glows and smokes however many are nearer
#define DOUSING_DEPTH 0.05f

// In pixels of a flame's height.
#define SMALLEST_WITH_TONGUES 14.0f
#define SMALLEST_WITH_SPARKS 26.0f

enum { MOST_TRIMMED = 12, MOST_WITH_TONGUES = 90 };

// All in heights of the flame.
typedef struct Tongue {
    float aside, height, half_width;
    uint32_t root, belly, tip;
} Tongue;

// From the back to the front. The first and the last make a plain flame.
static const Tongue tongues[] = {
    {0, 1.15f, 0.27f, 0xF86818, 0xFF8A20, 0xE83C14},
    {-0.2f, 0.8f, 0.16f, 0xF05818, 0xFA7420, 0xE03814},
    {0.21f, 0.72f, 0.15f, 0xF05818, 0xFA7420, 0xE03814},
    {-0.07f, 0.82f, 0.17f, 0xFFB030, 0xFFB434, 0xFF8420},
    {0.1f, 0.62f, 0.14f, 0xFFC040, 0xFFC43C, 0xFF9424},
    {0, 0.48f, 0.13f, 0xFFFCE0, 0xFFF0A0, 0xFFD050},
};

// A flame as it is seen.
typedef struct Burning {
    Triangles *triangles;
    const View *view;
    Flame flame;
    vec3s right, wind; // each a flame's height long
    float clock;       // which runs slower for a large one
} Burning;

static vec3s point_of(const Burning *burning, float aside, float up)
{
    return glms_vec3_add(glms_vec3_add(raised(burning->flame.foot, up * burning->flame.height),
                                       glms_vec3_scale(burning->right, aside)),
                         glms_vec3_scale(burning->wind, up * min_float(up, 2)));
}

// A wave runs up it, wider towards the tip.
static void add_tongue(const Burning *burning, int index)
{
    static const float heights[] = {0, 0.16f, 0.4f, 0.68f, 1};
    static const float widths[] = {0.55f, 1, 0.85f, 0.4f, 0};
    const Tongue *tongue = &tongues[index];
    const float clock =
        burning->clock * (1 + 0.13f * (float)index) + 40 * hashed_unit(burning->flame.seed, index);
    const float leap = 1 + 0.16f * sinf(7.3f * clock) + 0.1f * sinf(17 * clock);
    Knot knots[COUNT_OF(heights)];
    for (int i = 0; i < COUNT_OF(knots); i++) {
        const float up = heights[i];
        const float writhe = 0.11f * up * sinf(5.5f * up - 10 * clock);
        knots[i] = (Knot){
            point_of(burning, tongue->aside * (0.6f + 1.5f * up * (1.1f - up)) + writhe,
                     up * tongue->height * leap),
            burning->flame.height * tongue->half_width * widths[i] *
                (1 + 0.18f * sinf(7 * up - 13 * clock)),
            i == 0 ? rgba(tongue->root, 0.5f)
                   : colour_mix(rgba(tongue->belly, 0.97f), rgba(tongue->tip, 0.85f), square(up))};
    }
    translucent_add_strip(burning->triangles, burning->view, knots, COUNT_OF(knots),
                          TRANSLUCENT_GLOWING);
}

// How far through its life one of a stream of things is. Each begins again as another.
static float age_of(const Burning *burning, int index, float life, uint32_t *seed)
{
    const float lives = burning->clock / life + hashed_unit(burning->flame.seed, index);
    *seed = burning->flame.seed + 7919U * (uint32_t)(int)floorf(lives) + 31U * (uint32_t)index;
    return fraction(lives);
}

static void add_fleck(const Burning *burning, float aside, float up, vec2s size, Colour colour)
{
    const Knot knots[] = {{point_of(burning, aside, up - 0.6f * size.y), 0, colour},
                          {point_of(burning, aside, up), burning->flame.height * size.x, colour},
                          {point_of(burning, aside, up + size.y), 0, colour}};
    translucent_add_strip(burning->triangles, burning->view, knots, COUNT_OF(knots),
                          TRANSLUCENT_GLOWING);
}

static void add_licks_and_sparks(const Burning *burning, float pixels)
{
    enum { LICKS = 3, SPARKS = 7 };
    uint32_t seed;
    for (int i = 0; i < LICKS; i++) {
        const float age = age_of(burning, 10 + i, 0.5f, &seed);
        add_fleck(burning, 0.4f * (hashed_unit(seed, 0) - 0.5f) + 0.05f * sinf(9 * age),
                  0.7f + 0.85f * age, glms_vec2_scale((vec2s){{0.07f, 0.17f}}, 1 - age),
                  colour_mix(rgba(0xFF9424, 0.9f), rgba(0xE03814, 0.7f), age));
    }
    const float size = max_float(0.011f, 0.9f / pixels);
    for (int i = 0; i < SPARKS; i++) {
        const float age = age_of(burning, 20 + i, 1.7f, &seed);
        add_fleck(burning,
                  (hashed_unit(seed, 0) - 0.5f) * (0.3f + 1.2f * age) +
                      0.1f * sinf(8 * age + 9 * hashed_unit(seed, 1)),
                  0.5f + age * mix(1.2f, 3, hashed_unit(seed, 2)), (vec2s){{size, 2.6f * size}},
                  colour_mix(rgba(0xFFE890, 1), rgba(0xFF5818, 0), square(age)));
    }
}

static void add_smoke(const Burning *burning)
{
    enum { PUFFS = 8 };
    for (int i = 0; i < PUFFS; i++) {
        const float age = fraction(burning->clock / 4 + (float)i / PUFFS);
        const float quirk = hashed_unit(burning->flame.seed, 30 + i);
        translucent_add_disc(
            burning->triangles, burning->view,
            (Disc){.centre =
                       point_of(burning, 0.3f * age * sinf(5 * age + 20 * quirk), 1 + 3.6f * age),
                   .radius = burning->flame.height * (0.15f + 0.5f * age) * mix(0.8f, 1.2f, quirk),
                   .turn = 360 * quirk + 70 * age,
                   .colour = colour_mix(rgba(0x504844, 0.5f * smooth_step(0, 0.15f, age)),
                                        rgba(0xA8A4A4, 0), age),
                   .rim = 0.3f,
                   .sort = TRANSLUCENT_LIT});
    }
}

// It is in front of the flame, or the ground would cut it off.
static void add_glow(const Burning *burning)
{
    const Flame *flame = &burning->flame;
    const View *view = burning->view;
    const float gloom = max_float(darkness(view->world->time), flame->shelter);
    const vec3s heart = point_of(burning, 0, 0.4f);
    const float distance = glms_vec3_distance(heart, view->eye) + FLT_EPSILON;
    const float radius = flame->height * (1.15f + 0.08f * sinf(9 * burning->clock));
    translucent_add_disc(
        burning->triangles, view,
        (Disc){.centre = glms_vec3_lerp(heart, view->eye,
                                        min_float(0.3f * flame->height / distance, 0.1f)),
               .radius = clamp(radius, 0.008f * distance, 0.16f * distance),
               .colour = rgba(0xFF8430, 0.1f + 0.3f * gloom),
               .sort = TRANSLUCENT_LIGHT});
}

// `rank` is 1 for the nearest, and 0 for one that is always drawn in full.
static void add_fire(const Burning *burning, int rank)
{
    const Flame *flame = &burning->flame;
    const float pixels = view_pixels(burning->view, flame->foot, flame->height);
    const bool has_tongues =
        rank == 0 || (pixels > SMALLEST_WITH_TONGUES && rank <= MOST_WITH_TONGUES);
    const bool is_trimmed = rank <= MOST_TRIMMED;
    if (is_trimmed && has_tongues && flame->height > SMALLEST_SMOKING && flame->shelter < 0.2f)
        add_smoke(burning);
    if (is_trimmed || pixels < SMALLEST_WITH_TONGUES)
        add_glow(burning);
    for (int i = 0; i < COUNT_OF(tongues); i += has_tongues ? 1 : COUNT_OF(tongues) - 1)
        add_tongue(burning, i);
    if (is_trimmed && pixels > SMALLEST_WITH_SPARKS)
        add_licks_and_sparks(burning, pixels);
}

// Under water there is only the glow of its coals, and a few bubbles that rise to the surface.
static void add_doused(const Burning *burning)
{
    enum { BUBBLES = 7 };
    const View *view = burning->view;
    const float height = burning->flame.height;
    translucent_add_disc(burning->triangles, view,
                         (Disc){.centre = point_of(burning, 0, 0.1f),
                                .radius = height * (0.36f + 0.04f * sinf(3 * burning->clock)),
                                .colour = rgba(0xFF6020, 0.3f),
                                .sort = TRANSLUCENT_LIGHT});
    for (int i = 0; i < BUBBLES; i++) {
        uint32_t seed;
        const float age = age_of(burning, 40 + i, 1.3f, &seed);
        const vec3s centre = point_of(burning,
                                      0.3f * (hashed_unit(seed, 0) - 0.5f) +
                                          0.12f * age * sinf(9 * age + 9 * hashed_unit(seed, 1)),
                                      0.12f + age * (0.8f + 1.4f * age));
        if (centre.y < view->world->terrain->water_level)
            translucent_add_bubble(burning->triangles, view, centre,
                                   height * mix(0.025f, 0.065f, hashed_unit(seed, 2)) *
                                       (0.6f + 0.6f * age),
                                   smooth_step(1, 0.8f, age));
    }
}

static int furthest_first(const void *a, const void *b)
{
    const float first = ((const Flame *)a)->distance;
    const float second = ((const Flame *)b)->distance;
    return (first < second) - (first > second);
}

void fire_add(Triangles *triangles, const View *view, const Flames *flames, int first, int end)
{
    for (int i = first; i < end; i++)
        flames->items[i].distance = glms_vec3_distance(flames->items[i].foot, view->eye);
    if (end > first)
        qsort(flames->items + first, (size_t)(end - first), sizeof(Flame), furthest_first);
    for (int index = first; index < end; index++) {
        const Flame *flame = &flames->items[index];
        if (flame->height <= 0 ||
            !view_sees(view, raised(flame->foot, flame->height), 3 * flame->height))
            continue;
        const float breeze =
            (0.06f + 0.4f * view->conditions.gale) * (1 - flame->shelter) * flame->height;
        const vec3s ahead = glms_vec3_sub(flame->foot, view->eye);
        const Burning burning = {
            .triangles = triangles,
            .view = view,
            .flame = *flame,
            .right = at_height(vec2_scale(vec2_right(vec2_unit(flat(ahead))), flame->height), 0),
            .wind = VEC3(breeze, 0, breeze / 2),
            .clock =
                view->time * (flame->height > 2.5f ? 0.55f : 1) + 9 * hashed_unit(flame->seed, 0)};
        if (flame->foot.y < view->world->terrain->water_level - DOUSING_DEPTH)
            add_doused(&burning);
        else
            add_fire(&burning, flame->height > SMALLEST_LANDMARK ? 0 : end - index);
    }
}
