#include "ui/draw/theme.h"

#include <string.h>

#include "ui/draw/interface_file.h"

#define UNSET UINT32_MAX

// A section is a record, and the table of its keys.
typedef struct Part {
    const char *name;
    void *record;
    const Field *fields;
    int field_count;
} Part;

#define HUE_FIELD(NAME, key)                                                                       \
    {.name = #key,                                                                                 \
     .offset = HUE_##NAME * sizeof(uint32_t),                                                      \
     .size = sizeof(uint32_t),                                                                     \
     .type = FIELD_COLOUR},
static const Field hue_fields[] = {HUES(HUE_FIELD)};

static const Field finish_fields[] = {
    {FIELD_OF(FinishStyle, light), .type = FIELD_COLOUR},
    {FIELD_OF(FinishStyle, dark), .type = FIELD_COLOUR},
    {FIELD_OF(FinishStyle, grain), .type = FIELD_FLOAT, .range = {.high = 3}},
};

static const Field face_fields[] = {
    {FIELD_OF(FaceStyle, fonts), .type = FIELD_TEXT},
    {FIELD_OF(FaceStyle, bold), .type = FIELD_BOOL},
    {FIELD_OF(FaceStyle, size), .type = FIELD_FLOAT, .range = {.low = 6, .high = 100}},
    {FIELD_OF(FaceStyle, line), .type = FIELD_FLOAT, .range = {.low = 6, .high = 140}},
};

static const char *const backdrop_names[BACKDROP_COUNT] = {"colours", "colours_on_parchment",
                                                           "colours_in_lab"};
static const char *const finish_names[FINISH_COUNT] = {"wood", "boards",    "stone",
                                                       "iron", "parchment", "moss"};
static const char *const face_names[FACE_COUNT] = {"text",      "small",   "bold",    "heading",
                                                   "title",     "logo",    "console", "lab_text",
                                                   "lab_small", "lab_bold"};

enum { PART_COUNT = BACKDROP_COUNT + FINISH_COUNT + FACE_COUNT };

static Part part_at(Theme *theme, int index)
{
    if (index < BACKDROP_COUNT)
        return (Part){backdrop_names[index], theme->colours[index], hue_fields, HUE_COUNT};
    index -= BACKDROP_COUNT;
    if (index < FINISH_COUNT)
        return (Part){finish_names[index], &theme->finishes[index], finish_fields,
                      COUNT_OF(finish_fields)};
    index -= FINISH_COUNT;
    return (Part){face_names[index], &theme->faces[index], face_fields, COUNT_OF(face_fields)};
}

static bool set_key(Part part, const Statement *statement, Error *error)
{
    Suggestion suggestion = {.typed = statement->key};
    for (const Field *field = part.fields; field < part.fields + part.field_count; field++) {
        if (name_equal(field->name, statement->key))
            return field_parse(field, statement->value, part.record, error);
        suggestion_offer(&suggestion, field->name);
    }
    return FAIL(error, "[%s] has no key %s%s", part.name, statement->key, suggestion.hint);
}

static bool apply(void *theme, const Statement *statement, Error *error)
{
    Suggestion suggestion = {.typed = statement->section};
    for (int i = 0; i < PART_COUNT; i++) {
        const Part part = part_at(theme, i);
        if (name_equal(part.name, statement->section))
            return !statement->key || set_key(part, statement, error);
        suggestion_offer(&suggestion, part.name);
    }
    return FAIL(error, "a theme has no section [%s]%s", statement->section, suggestion.hint);
}

void theme_check(const Asset *file, Report *report)
{
    interface_file_read(file, apply, &(Theme){0}, report);
}

static bool is_complete(const Theme *theme, Error *error)
{
    for (Hue hue = 0; hue < HUE_COUNT; hue++)
        if (theme->colours[BACKDROP_DARK][hue] == UNSET)
            return FAIL(error, "assets/theme.ini has no colour for %s", hue_fields[hue].name);
    for (Face face = 0; face < FACE_COUNT; face++)
        if (theme->faces[face].size == 0 || theme->faces[face].line == 0)
            return FAIL(error, "assets/theme.ini has no size or line in [%s]", face_names[face]);
    return true;
}

bool theme_read(Theme *theme, const AssetFolders *folders, Report *report, Error *error)
{
    *theme = (Theme){0};
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++)
        for (Hue hue = 0; hue < HUE_COUNT; hue++)
            theme->colours[backdrop][hue] = UNSET;
    Assets files = assets_of_interface(folders, THEME_FILE);
    ARRAY_EACH (const Asset, file, files)
        interface_file_read(file, apply, theme, report);
    assets_free(&files);
    for (Backdrop backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++)
        for (Hue hue = 0; hue < HUE_COUNT; hue++)
            if (theme->colours[backdrop][hue] == UNSET)
                theme->colours[backdrop][hue] = theme->colours[BACKDROP_DARK][hue];
    return is_complete(theme, error);
}

bool theme_equal(const Theme *a, const Theme *b)
{
    bool same = memcmp(a->colours, b->colours, sizeof a->colours) == 0;
    for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
        const FinishStyle *one = &a->finishes[finish];
        const FinishStyle *other = &b->finishes[finish];
        same &=
            one->light == other->light && one->dark == other->dark && one->grain == other->grain;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        const FaceStyle *one = &a->faces[face];
        const FaceStyle *other = &b->faces[face];
        same &= strcmp(one->fonts, other->fonts) == 0 && one->bold == other->bold &&
                one->size == other->size && one->line == other->line;
    }
    return same;
}
