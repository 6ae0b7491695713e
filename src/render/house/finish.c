#include "render/house/finish.h"

#define HOLE_COLOUR 0x241A14
#define MOST_MISSING 0.3f  // the share of its blocks or boards that a wreck has lost
#define BROKEN_SHADE 0.55f // of a block that has lost its face
#define ANCIENT_WEAR 0.07f // as much as this harm does
#define CRACK_WIDTH 0.022f
#define SMALLEST_CRACKED 0.12f // square metres
#define SMALLEST_WORN 1.9f     // and by age alone

enum { MOST_PROFILE_POINTS = 4, MOST_CRACKS = 3 };

// A line along a course: how far up that it is, from 0 to 1; how far it stands out; and its shade.
typedef struct ProfilePoint {
    float share, lift, shade;
} ProfilePoint;

typedef struct Pattern {
    uint32_t colours[2]; // each block is somewhere between them
    float course;        // its height; 0 for a plain colour
    float length;        // of a block; 0 if a course is all one
    float joint;         // the gap between two blocks
    bool has_bed;        // its first band is a joint, and no part of the blocks
    bool stands;         // its courses are upright
    ProfilePoint profile[MOST_PROFILE_POINTS]; // up to a share of 1
} Pattern;

// A roof's courses are a whole part of its rise over a cell.
static const Pattern patterns[FINISH_COUNT] = {
    [FINISH_LOGS] =
        {.colours = {0xA06C3E, 0xC08C52},
         .course = 0.3f,
         .profile = {{0, -0.045f, 0.6f}, {0.3f, 0, 0.98f}, {0.72f, 0, 1.04f}, {1, -0.045f, 0.72f}}},
    [FINISH_MASONRY] = {.colours = {0x8C8886, 0xBEB4A4},
                        .course = MASONRY_COURSE,
                        .length = 0.75f,
                        .joint = 0.03f,
                        .has_bed = true,
                        .profile = {{0, 0, 0.66f}, {0.08f, 0, 0.94f}, {1, 0, 1.05f}}},
    [FINISH_PLASTER] = {.colours = {0xF6EACC, 0xF6EACC}},
    [FINISH_BOARDS] = {.colours = {0xA87646, 0xC8985C},
                       .course = 0.25f,
                       .length = 2.5f,
                       .joint = 0.02f,
                       .has_bed = true,
                       .profile = {{0, 0, 0.62f}, {0.06f, 0, 1}, {1, 0, 1}}},
    [FINISH_FLAGS] = {.colours = {0x8E8A86, 0xB0A89C},
                      .course = 0.5f,
                      .length = 0.8f,
                      .joint = 0.03f,
                      .has_bed = true,
                      .profile = {{0, 0, 0.68f}, {0.06f, 0, 1}, {1, 0, 1}}},
    [FINISH_THATCH] = {.colours = {0xCCA450, 0xDEBA66},
                       .course = ROOF_PITCH / 2,
                       .length = 0.34f,
                       .has_bed = true,
                       .profile = {{0, 0, 0.72f}, {0.06f, HIGHEST_LAP, 1.05f}, {1, 0, 0.84f}}},
    [FINISH_SHINGLES] = {.colours = {0x8C4A38, 0xB46848},
                         .course = ROOF_PITCH / 3,
                         .length = 0.4f,
                         .has_bed = true,
                         .profile = {{0, 0, 0.55f}, {0.05f, 0.04f, 1.06f}, {1, 0, 0.86f}}},
    [FINISH_PLANKS] = {.colours = {0x94602F, 0xB47C44},
                       .course = 0.2f,
                       .has_bed = true,
                       .stands = true,
                       .profile = {{0, 0, 0.5f}, {0.08f, 0, 1}, {1, 0, 1}}},
    [FINISH_SHUTTER] = {.colours = {0x3E7068, 0x4C8478},
                        .course = 0.125f,
                        .stands = true,
                        .profile = {{0, 0, 0.86f}, {1, 0, 1.06f}}},
    [FINISH_DARK_WOOD] = {.colours = {0x664630, 0x664630}},
    [FINISH_WOOD] = {.colours = {0x98683C, 0x98683C}},
    [FINISH_PALE_WOOD] = {.colours = {0xC4965C, 0xC4965C}},
    [FINISH_DRESSED_STONE] = {.colours = {0xC4BAA8, 0xC4BAA8}},
    [FINISH_ASHLAR] = {.colours = {0xA89E90, 0xE0D4BC},
                       .course = MASONRY_COURSE,
                       .has_bed = true,
                       .profile = {{0, 0, 0.6f}, {0.08f, 0, 0.9f}, {1, 0, 1.05f}}},
    [FINISH_STRAW] = {.colours = {0xB08A44, 0xB08A44}},
    [FINISH_IRON] = {.colours = {0x3C3C44, 0x3C3C44}},
    [FINISH_EARTH] = {.colours = {0x8C7450, 0x8C7450}},
};

const Style *style_of(Material material)
{
    static const Style timber = {.wall = FINISH_LOGS,
                                 .floor = FINISH_BOARDS,
                                 .roof = FINISH_SHINGLES,
                                 .frame = FINISH_DARK_WOOD,
                                 .tread = FINISH_PALE_WOOD,
                                 .verge = FINISH_DARK_WOOD};
    static const Style stone = {.wall = FINISH_MASONRY,
                                .floor = FINISH_FLAGS,
                                .roof = FINISH_MASONRY,
                                .frame = FINISH_ASHLAR,
                                .tread = FINISH_DRESSED_STONE,
                                .verge = FINISH_DRESSED_STONE};
    static const Style plaster = {.wall = FINISH_PLASTER,
                                  .floor = FINISH_BOARDS,
                                  .roof = FINISH_SHINGLES,
                                  .frame = FINISH_DARK_WOOD,
                                  .tread = FINISH_PALE_WOOD,
                                  .verge = FINISH_DARK_WOOD};
    static const Style thatch = {.wall = FINISH_THATCH,
                                 .floor = FINISH_STRAW,
                                 .roof = FINISH_THATCH,
                                 .frame = FINISH_DARK_WOOD,
                                 .tread = FINISH_PALE_WOOD,
                                 .verge = FINISH_STRAW};
    static const Style shingle = {.wall = FINISH_SHINGLES,
                                  .floor = FINISH_BOARDS,
                                  .roof = FINISH_SHINGLES,
                                  .frame = FINISH_DARK_WOOD,
                                  .tread = FINISH_PALE_WOOD,
                                  .verge = FINISH_DARK_WOOD};
    static const Style *const styles[MATERIAL_COUNT] = {
        [MATERIAL_NONE] = &timber,     [MATERIAL_TIMBER] = &timber, [MATERIAL_STONE] = &stone,
        [MATERIAL_PLASTER] = &plaster, [MATERIAL_THATCH] = &thatch, [MATERIAL_SHINGLE] = &shingle};
    return styles[material];
}

static Colour colour_between(const Pattern *pattern, float share)
{
    return colour_mix(rgba(pattern->colours[0], 0), rgba(pattern->colours[1], 0), share);
}

Colour finish_colour(Finish finish)
{
    const float shade_of_joints = 0.93f;
    return colour_scale(colour_between(&patterns[finish], 0.5f),
                        patterns[finish].course > 0 ? shade_of_joints : 1);
}

// A pattern as it lies on one face.
typedef struct Laying {
    const Draft *draft;
    const Pattern *pattern;
    vec3s along, up;      // its courses, and from one to the next
    vec3s out;            // the way that they stand out
    float origin, course; // where the courses start along `up`, and the height of one
} Laying;

// One band of one course.
typedef struct Band {
    int course;
    Interval heights;
    ProfilePoint low, high;
} Band;

// Courses on a slope are level and stand straight up, so those of two slopes meet at a hip.
static Laying laying_on(const Draft *draft, const Pattern *pattern, vec3s normal)
{
    const float level = 0.99f;
    if (fabsf(normal.y) > level)
        return (Laying){.draft = draft,
                        .pattern = pattern,
                        .along = GLMS_XUP,
                        .up = GLMS_ZUP,
                        .out = normal,
                        .origin = 0,
                        .course = pattern->course};
    const bool slopes = fabsf(normal.y) > 1 - level;
    const vec3s along = at_height(vec2_right(vec2_unit(flat(normal))), 0);
    if (pattern->stands)
        return (Laying){.draft = draft,
                        .pattern = pattern,
                        .along = GLMS_YUP,
                        .up = along,
                        .out = normal,
                        .origin = 0,
                        .course = pattern->course};
    const float base = draft->piece->position.y;
    if (!slopes)
        return (Laying){.draft = draft,
                        .pattern = pattern,
                        .along = along,
                        .up = GLMS_YUP,
                        .out = normal,
                        .origin = base,
                        .course = pattern->course};
    const float pitch = roof_pitch(draft->form);
    return (Laying){.draft = draft,
                    .pattern = pattern,
                    .along = along,
                    .up = GLMS_YUP,
                    .out = GLMS_YUP,
                    .origin = base + ROOF_THICKNESS - pitch / 2,
                    .course = pattern->course * pitch / ROOF_PITCH};
}

static float wear_of(const Draft *draft)
{
    return draft->is_ancient && draft->detail == DETAIL_NEAR ? ANCIENT_WEAR : draft->harm;
}

static Random random_for(int course, int block)
{
    return random_stream((uint64_t)course, (uint64_t)block);
}

static void add_part(const Laying *laying, const Band *band, Polygon part, Colour colour)
{
    float shades[MOST_POLYGON_POINTS];
    for (int i = 0; i < part.count; i++) {
        const float share = (glms_vec3_dot(part.points[i], laying->up) - band->heights.low) /
                            (band->heights.high - band->heights.low);
        shades[i] = mix(band->low.shade, band->high.shade, share);
        part.points[i] = glms_vec3_add(
            part.points[i],
            glms_vec3_scale(laying->out, mix(band->low.lift, band->high.lift, share)));
    }
    draft_add(laying->draft, &part, colour, shades);
}

// Each course is set off by about half a block from the last.
static float block_start(const Pattern *pattern, int course, int block)
{
    Random random = random_for(block, course);
    return ((float)block + 0.5f * (float)(course & 1) + random_between(&random, 0, 0.35f)) *
           pattern->length;
}

static void add_blocks(const Laying *laying, const Band *band, const Polygon *strip)
{
    const Pattern *pattern = laying->pattern;
    const float joint = laying->draft->detail == DETAIL_NEAR ? pattern->joint : 0;
    const Interval reach = polygon_reach(strip, laying->along);
    int block = floor_int(reach.low / pattern->length) - 1;
    for (float start = block_start(pattern, band->course, block); start < reach.high; block++) {
        const float end = block_start(pattern, band->course, block + 1);
        Random random = random_for(band->course, block);
        const Colour colour = colour_between(pattern, random_unit(&random));
        const bool is_missing = random_unit(&random) < MOST_MISSING * wear_of(laying->draft);
        if (end > reach.low)
            add_part(laying, band,
                     polygon_strip(strip, laying->along, (Interval){start + joint, end}),
                     colour_scale(colour, is_missing ? BROKEN_SHADE : 1));
        if (joint > 0 && start + joint > reach.low)
            add_part(laying, band,
                     polygon_strip(strip, laying->along, (Interval){start, start + joint}),
                     colour_scale(colour_between(pattern, 0.5f), pattern->profile[0].shade));
        start = end;
    }
}

static void add_band(const Laying *laying, const Polygon *face, Band band, bool is_bed)
{
    const Pattern *pattern = laying->pattern;
    const float bottom = laying->origin + (float)band.course * laying->course;
    band.heights = (Interval){bottom + band.low.share * laying->course,
                              bottom + band.high.share * laying->course};
    const Polygon strip = polygon_strip(face, laying->up, band.heights);
    Random random = random_for(band.course, 0);
    if (strip.count == 0)
        return;
    if (is_bed)
        add_part(laying, &band, strip, colour_between(pattern, 0.5f));
    else if (pattern->length > 0 &&
             (laying->draft->detail == DETAIL_NEAR || pattern == &patterns[FINISH_MASONRY]))
        add_blocks(laying, &band, &strip);
    else
        add_part(laying, &band, strip,
                 colour_between(pattern, random_between(&random, 0.15f, 0.85f)));
}

// In the middle distance a course is one flat band, shaded to hint at its joint. Only masonry keeps
// its blocks.
static void add_course(const Laying *laying, const Polygon *face, int course)
{
    const ProfilePoint *profile = laying->pattern->profile;
    if (laying->draft->detail != DETAIL_NEAR) {
        const bool laps = profile[1].lift > 0;
        add_band(laying, face,
                 (Band){course, .low = {0, 0, laps ? 1.04f : 0.84f},
                        .high = {1, 0, laps ? 0.82f : 1.04f}},
                 false);
        return;
    }
    for (int i = 0; profile[i].share < 1; i++) {
        const bool is_bed = i == 0 && laying->pattern->has_bed;
        Band band = {course, .low = profile[i], .high = profile[i + 1]};
        band.high.shade = is_bed ? band.low.shade : band.high.shade;
        add_band(laying, face, band, is_bed);
    }
}

// Each zigzags across the face, from one of its edges to its middle and beyond.
static void add_cracks(const Draft *draft, const Polygon *face, vec3s normal, float lift)
{
    enum { KINKS = 4 };
    const vec3s middle = polygon_middle(face);
    const vec3s side = glms_vec3_normalize(glms_vec3_sub(face->points[1], face->points[0]));
    const vec3s axes[] = {side, glms_vec3_cross(normal, side)};
    Random random = {hash_bytes(0, &middle, sizeof middle)};
    for (int crack = 0; (float)crack + random_unit(&random) * 0.6f < wear_of(draft) * MOST_CRACKS;
         crack++) {
        const int edge = random_below(&random, face->count);
        const vec3s start =
            glms_vec3_lerp(face->points[edge], face->points[(edge + 1) % face->count],
                           random_between(&random, 0.2f, 0.8f));
        const vec3s way = glms_vec3_scale(glms_vec3_sub(middle, start), 1.3f / KINKS);
        const vec3s aside = glms_vec3_normalize(glms_vec3_cross(normal, way));
        vec3s from = glms_vec3_add(start, glms_vec3_scale(normal, lift));
        for (int kink = 0; kink < KINKS; kink++) {
            const float swerve = random_between(&random, 0.04f, 0.12f) * (kink % 2 ? 1.0f : -1.0f);
            const vec3s to =
                glms_vec3_add(glms_vec3_add(from, way), glms_vec3_scale(aside, swerve));
            const float width = 2 * CRACK_WIDTH / KINKS;
            Polygon strip = polygon_quad(
                from, to,
                glms_vec3_add(to, glms_vec3_scale(aside, width * (float)(KINKS - kink - 1))),
                glms_vec3_add(from, glms_vec3_scale(aside, width * (float)(KINKS - kink))));
            for (int axis = 0; axis < COUNT_OF(axes); axis++)
                strip = polygon_strip(&strip, axes[axis], polygon_reach(face, axes[axis]));
            draft_add(draft, &strip, rgba(HOLE_COLOUR, 0), NULL);
            from = to;
        }
    }
}

void finish_cover(const Draft *draft, Polygon face, vec3s outward, Finish finish)
{
    const float clearance = 0.006f;
    const Pattern *pattern = &patterns[finish];
    if (face.count < 3)
        return; // clipped to nothing
    vec3s area = polygon_area(&face);
    if (glms_vec3_dot(area, outward) < 0) {
        polygon_reverse(&face);
        area = glms_vec3_negate(area);
    }
    const vec3s normal = glms_vec3_normalize(area);
    if (wear_of(draft) > 0 && draft->detail != DETAIL_FAR &&
        glms_vec3_norm(area) > (draft->is_ancient ? SMALLEST_WORN : SMALLEST_CRACKED))
        add_cracks(draft, &face, normal, pattern->profile[1].lift + clearance);
    if (pattern->course == 0 || draft->detail == DETAIL_FAR ||
        (finish == FINISH_ASHLAR && fabsf(normal.y) > 0.5f)) {
        Draft plain = *draft;
        plain.is_coursed = draft->detail == DETAIL_FAR && pattern->course > 0 && !pattern->stands &&
                           fabsf(normal.y) < 0.95f;
        draft_add(&plain, &face, finish_colour(finish), NULL);
        return;
    }
    const Laying laying = laying_on(draft, pattern, normal);
    const Interval reach = polygon_reach(&face, laying.up);
    const int last = floor_int((reach.high - laying.origin) / laying.course);
    for (int course = floor_int((reach.low - laying.origin) / laying.course); course <= last;
         course++)
        add_course(&laying, &face, course);
}
