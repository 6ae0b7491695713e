#include "render/model/model_text.h"

#include <string.h>

#include "config/lines.h"
#include "render/model/foot_planting.h"
#include "render/model/measure.h"
#include "render/model/reader.h"

#define LEAST_GROUNDED 0.32f // metres tall

enum { MAX_TEXT_MIB = 1, MOST_EXCUSED = 256 };

// The # of `paint fur #6a5040` starts none.
static bool starts_colour(const char *line, const char *at)
{
    if (*at != '#' || !is_hex_digit(at[1]))
        return false;
    char before[MAX_LINE + 1];
    string_copy(before, (size_t)(at - line) + 1, line);
    char *cursor = before + strspn(before, " \t`>-*");
    const char *word = string_next_word(&cursor);
    if (!word || !name_equal(word, "paint"))
        return false;
    bool is_due = false;
    for (int i = 0; (word = string_next_word(&cursor)); i += strcmp(word, "=") != 0)
        is_due = i == 0 || strcmp(word, "=") == 0 || name_equal(word, "over") ||
                 name_equal(word, "under");
    return is_due;
}

// A semicolon may also stand between two numbers.
static bool starts_comment(const char *line, const char *at)
{
    if (*at != ';')
        return (*at == '#' && !starts_colour(line, at)) || string_starts_with(at, "//");
    const char next = at[1 + strspn(at + 1, " \t")];
    return at == line || is_space(at[-1]) || !(is_digit(next) || next == '-' || next == '.');
}

// The manual puts brackets round what may be repeated, and people copy them.
static bool read_line(void *context, int number, char *line, Error *error)
{
    ModelReader *reader = context;
    for (char *mark = line; (mark = strpbrk(mark, "()[]=:;"));)
        *mark = ' ';
    reader->error = error;
    reader->line = number;
    reader->rest = line;
    char *subject = NULL;
    if (read_statement(reader, &subject))
        return true;
    for (const char *word; subject && (word = string_next_word(&subject));)
        if (!is_digit(word[0]) && reader->excused.count < MOST_EXCUSED)
            ARRAY_PUSH(reader->excused, string_clone(word));
    return !error->message[0];
}

static void darken_towards_ground(Model *model)
{
    const float darkest = 0.72f;
    const float reach = 0.35f * min_float(model->height, 2);
    for (int detail = 0; detail < MODEL_DETAILS; detail++)
        ARRAY_EACH (Vertex, vertex, model->triangles[detail])
            if (vertex->colour.alpha == 0) // it does not glow
                vertex->colour = colour_scale(
                    vertex->colour, mix(darkest, 1, smooth_step(0, reach, vertex->position.y)));
}

// A middle level that came out empty borrows the near one.
static void finish(Model *model)
{
    if (model->triangles[DETAIL_MIDDLE].count == 0)
        ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR])
            ARRAY_PUSH(model->triangles[DETAIL_MIDDLE], *vertex);
    model_measure(model);
    foot_planting_fit(model, CLIP_WALK);
    foot_planting_fit(model, CLIP_RUN);
    if (model->height > LEAST_GROUNDED && !model->all_glows)
        darken_towards_ground(model);
}

bool model_text_read(const char *path, Model *model, Report *report)
{
    *model = (Model){.radius = 1,
                     .height = 1,
                     .bone_count = 1,
                     .bones[0] = {.name = "body", .parent = NO_BONE, .twin = NO_BONE}};
    ModelReader reader = {.model = model};
    Layer problems = layer_new(path, ORIGIN_FILE);
    Text raw = {0};
    Error error;
    if (file_read(path, MAX_TEXT_MIB, &raw, &error))
        lines_read(&raw, starts_comment, &problems, read_line, &reader);
    else
        layer_add_problem(&problems, 0, error.message);
    if (problems.statements.count == 0 && model->triangles[DETAIL_NEAR].count == 0)
        layer_add_problem(&problems, 0, "it has no shapes; add a limb, a blob, a box or a leaf");
    ARRAY_EACH (const Statement, problem, problems.statements)
        report_file_error(report, path, problem->line, "%s", problem->value);
    const bool ok = problems.statements.count == 0;
    if (ok)
        finish(model);
    else
        model_free(model);
    strings_free(&reader.excused);
    layer_free(&problems);
    text_free(&raw);
    return ok;
}
