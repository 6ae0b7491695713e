#include "render/model/reader.h"

#include <string.h>

bool line_has_more(const ModelReader *reader)
{
    return reader->rest[strspn(reader->rest, " \t")] != '\0';
}

bool read_word(ModelReader *reader, const char *what, const char **word)
{
    *word = string_next_word(&reader->rest);
    return *word || FAIL(reader->error, "%s is missing", what);
}

bool read_value(ModelReader *reader, const char *what, const Field *field, void *value)
{
    const char *word;
    return read_word(reader, what, &word) &&
           (field_parse(field, word, value, reader->error) ||
            FAIL(reader->error, "%s: %s", what, reader->error->message));
}

bool read_floats(ModelReader *reader, const char *what, float *values, int count)
{
    static const Field number = {
        .size = sizeof(float), .type = FIELD_FLOAT, .range = {-1000, 1000, UNIT_NONE, false}};
    for (int i = 0; i < count; i++)
        if (!read_value(reader, what, &number, &values[i]))
            return false;
    return true;
}

bool read_bone_name(ModelReader *reader, int *bone)
{
    const char *name;
    if (!read_word(reader, "the bone", &name))
        return false;
    *bone = model_find_bone(reader->model, name);
    if (*bone != NO_BONE)
        return true;
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < reader->model->bone_count; i++)
        suggestion_offer(&suggestion, reader->model->bones[i].name);
    return FAIL(reader->error, "there is no bone \"%.60s\" above this line%s", name,
                suggestion.hint);
}
