#include "render/model/reader.h"

#include <string.h>

bool line_has_more(const ModelReader *reader)
{
    return reader->rest[strspn(reader->rest, " \t")] != '\0';
}

bool read_word(ModelReader *reader, const char *what, const char **word)
{
    char *typed = string_next_word(&reader->rest);
    *word = typed ? value_tidy(typed) : NULL;
    return *word || FAIL(reader->error, "%s is missing", what);
}

// No number here is in thousands, so a comma between digits is a decimal one.
static void mend_comma(char *number)
{
    char *comma = strchr(number, ',');
    if (comma && is_digit(comma[1]) && !strchr(number, '.') && !strchr(comma + 1, ','))
        *comma = '.';
}

bool read_value(ModelReader *reader, const char *what, const Field *field, void *value)
{
    char *word = string_next_word(&reader->rest);
    if (!word)
        return FAIL(reader->error, "%s is missing", what);
    if (field->type == FIELD_FLOAT)
        mend_comma(word);
    if (field->type == FIELD_COLOUR && string_starts_with(word, "0x"))
        word += strlen("0x");
    return field_parse(field, word, value, reader->error) ||
           FAIL(reader->error, "%s: %s", what, reader->error->message);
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

bool name_is_excused(const ModelReader *reader, const char *name)
{
    for (int i = 0; i < reader->excused.count; i++)
        if (name_equal(reader->excused.items[i], name))
            return true;
    return false;
}

bool fail_at_limit(ModelReader *reader, ModelLimit limit, const char *things, int most)
{
    if (reader->past_limits & 1U << limit)
        reader->error->message[0] = '\0';
    else
        error_set(reader->error, "there are more %s than the limit of %d", things, most);
    reader->past_limits |= 1U << limit;
    return false;
}

bool read_bone_name(ModelReader *reader, int *bone)
{
    const char *name;
    if (!read_word(reader, "the bone", &name))
        return false;
    *bone = model_find_bone(reader->model, name);
    if (*bone == NO_BONE && name_is_excused(reader, name))
        *bone = 0;
    if (*bone != NO_BONE)
        return true;
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < reader->model->bone_count; i++)
        suggestion_offer(&suggestion, reader->model->bones[i].name);
    return FAIL(reader->error, "there is no bone \"%.60s\" above this line%s", name,
                suggestion.hint);
}
