// Reads a model's paints and shapes. The middle level of detail is made from the same lines, with
// fewer faces and without the smallest parts.
#include <string.h>

#include "render/model/reader.h"

#define SMALLEST_AT_MIDDLE 0.13f // of the model's height

static bool read_colour(ModelReader *reader, Colour *colour)
{
    static const Field field = {.size = sizeof(uint32_t), .type = FIELD_COLOUR};
    uint32_t hex = 0;
    const bool ok = read_value(reader, "the colour", &field, &hex);
    *colour = rgba(hex, 0);
    return ok;
}

bool read_paint(ModelReader *reader)
{
    enum { OVER, UNDER, GLOW };
    static const char *const options[] = {"over", "under", "glow", NULL};
    static const Field name = {.size = NAME_SIZE, .type = FIELD_NAME};
    static const Field option = {.size = sizeof(int), .type = FIELD_CHOICE, .choices = options};
    if (reader->paint_count == MAX_PAINTS)
        return fail_at_limit(reader, LIMIT_PAINTS, "paints", MAX_PAINTS);
    Paint *paint = &reader->paints[reader->paint_count];
    if (!read_value(reader, "the paint's name", &name,
                    reader->paint_names[reader->paint_count++]) ||
        !read_colour(reader, &paint->side))
        return false;
    paint->over = paint->under = paint->side;
    while (line_has_more(reader)) {
        int which;
        if (!read_value(reader, "the option", &option, &which))
            return false;
        if (which == GLOW)
            paint->side.alpha = paint->over.alpha = paint->under.alpha = UINT8_MAX;
        else if (!read_colour(reader, which == OVER ? &paint->over : &paint->under))
            return false;
    }
    return true;
}

static bool find_paint(ModelReader *reader, const char *name, Paint *paint)
{
    *paint = (Paint){0};
    for (int i = 0; i < reader->paint_count; i++)
        if (name_equal(reader->paint_names[i], name)) {
            *paint = reader->paints[i];
            return true;
        }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < reader->paint_count; i++)
        suggestion_offer(&suggestion, reader->paint_names[i]);
    return name_is_excused(reader, name) ||
           FAIL(reader->error, "there is no paint \"%.60s\" above this line%s", name,
                suggestion.hint);
}

static bool read_paint_name(ModelReader *reader, Paint *paint)
{
    const char *name;
    return read_word(reader, "the paint", &name) && find_paint(reader, name, paint);
}

typedef struct Stroke {
    Brush brush;
    bool coarse;
} Stroke;

enum { MAX_STROKES = 4 };

// Each side and level of detail that a shape of that size is to be drawn on.
static int strokes_for(const ModelReader *reader, float size, Stroke strokes[MAX_STROKES])
{
    Model *model = reader->model;
    const int twin = model->bones[reader->bone].twin;
    int count = 0;
    for (int side = 0; !reader->far && side < (reader->paired || twin != NO_BONE ? 2 : 1); side++) {
        const int bone = side && twin != NO_BONE ? twin : reader->bone;
        strokes[count++] = (Stroke){{&model->triangles[DETAIL_NEAR], bone, side}, false};
        if (!reader->near_only && size >= SMALLEST_AT_MIDDLE * min_float(model->height, 3))
            strokes[count++] = (Stroke){{&model->triangles[DETAIL_MIDDLE], bone, side}, true};
    }
    return count;
}

// `a/b` paints the lengths of a limb a, b, a, b and so on.
static bool read_stripes(ModelReader *reader, Ring *rings)
{
    const char *word;
    if (!read_word(reader, "the paint", &word))
        return false;
    for (int i = 0, start = 0; i < MAX_RINGS; i++) {
        char name[NAME_SIZE];
        const int length = (int)strcspn(word + start, "/");
        string_copy(name, (size_t)min_int(length + 1, NAME_SIZE), word + start);
        if (!find_paint(reader, name, &rings[i].paint))
            return false;
        start = word[start + length] ? start + length + 1 : 0;
    }
    return true;
}

// Keeps its ends, and every second ring between; or of a long limb every fourth, all in one paint.
// Returns how many that is.
static int thin_out_rings(const Ring *rings, int count, Ring *coarse)
{
    const float swelling = 1.1f; // which makes up for its having fewer sides
    const bool is_long = count > 8;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (i == 0 || i == count - 1 || i % (is_long ? 4 : 2) == 1)
            coarse[kept++] = (Ring){.centre = rings[i].centre,
                                    .width = rings[i].width * swelling,
                                    .depth = rings[i].depth * swelling,
                                    .paint = rings[is_long ? 0 : i].paint};
    return kept;
}

bool read_limb(ModelReader *reader)
{
    static const Field side_count = {
        .size = sizeof(int), .type = FIELD_INT, .range = {3, MAX_SIDES, UNIT_NONE, true}};
    Ring rings[MAX_RINGS];
    int sides;
    int count = 0;
    float size = 0;
    if (!read_stripes(reader, rings) ||
        !read_value(reader, "the number of sides", &side_count, &sides))
        return false;
    for (; count < 2 || (count < MAX_RINGS && line_has_more(reader)); count++) {
        float numbers[5];
        if (!read_floats(reader, "a ring's x, y, z, width and depth", numbers, COUNT_OF(numbers)))
            return false;
        rings[count] = (Ring){VEC3(numbers[0], numbers[1], numbers[2]), numbers[3], numbers[4],
                              rings[count].paint};
        size = max_float(
            size,
            max_float(glms_vec3_distance(rings[0].centre, rings[count].centre) * 0.6f, numbers[3]));
    }
    if (line_has_more(reader))
        return FAIL(reader->error, "a limb has at most %d rings", MAX_RINGS);
    Ring coarse[MAX_RINGS];
    const int coarse_count = thin_out_rings(rings, count, coarse);
    Stroke strokes[MAX_STROKES];
    for (int i = strokes_for(reader, size, strokes) - 1; i >= 0; i--)
        if (strokes[i].coarse)
            shape_limb(strokes[i].brush, coarse, coarse_count, max_int(3, (sides + 2) / 2));
        else
            shape_limb(strokes[i].brush, rings, count, sides);
    return true;
}

bool read_blob(ModelReader *reader)
{
    static const Field finenesses = {
        .size = sizeof(int), .type = FIELD_INT, .range = {0, MAX_FINENESS, UNIT_NONE, true}};
    Paint paint;
    int fineness;
    vec3s centre;
    vec3s radii;
    float roughness = 0;
    if (!read_paint_name(reader, &paint) ||
        !read_value(reader, "the fineness", &finenesses, &fineness) ||
        !read_floats(reader, "the centre", centre.raw, 3) ||
        !read_floats(reader, "the radii", radii.raw, 3) ||
        (line_has_more(reader) && !read_floats(reader, "the roughness", &roughness, 1)))
        return false;
    Stroke strokes[MAX_STROKES];
    for (int i = strokes_for(reader, glms_vec3_max(radii) * 2, strokes) - 1; i >= 0; i--) {
        // An octahedron is so much thinner than a ball that it has to be bigger.
        const bool shrinks = strokes[i].coarse && fineness == 1;
        shape_blob(strokes[i].brush, paint, centre, glms_vec3_scale(radii, shrinks ? 1.2f : 1),
                   strokes[i].coarse ? fineness / 2 : fineness, roughness);
    }
    return true;
}

bool read_box(ModelReader *reader)
{
    Paint paint;
    vec3s centre;
    vec3s half;
    if (!read_paint_name(reader, &paint) || !read_floats(reader, "the centre", centre.raw, 3) ||
        !read_floats(reader, "the half sides", half.raw, 3))
        return false;
    Stroke strokes[MAX_STROKES];
    for (int i = strokes_for(reader, glms_vec3_max(half) * 2, strokes) - 1; i >= 0; i--)
        shape_box(strokes[i].brush, paint, centre, half);
    return true;
}

bool read_leaf(ModelReader *reader)
{
    vec3s corners[MAX_SIDES];
    Paint paint;
    int count = 0;
    float size = 0;
    if (!read_paint_name(reader, &paint))
        return false;
    for (; count < 3 || (count < MAX_SIDES && line_has_more(reader)); count++) {
        if (!read_floats(reader, "a corner", corners[count].raw, 3))
            return false;
        size = max_float(size, glms_vec3_distance(corners[0], corners[count]));
    }
    if (line_has_more(reader))
        return FAIL(reader->error, "a leaf has at most %d corners", MAX_SIDES);
    Stroke strokes[MAX_STROKES];
    for (int i = strokes_for(reader, size, strokes) - 1; i >= 0; i--)
        shape_leaf(strokes[i].brush, paint, corners, count);
    return true;
}
