#include "config/brain_file.h"

#include <string.h>

#include "config/lines.h"

// So that a line of a recording can hold it.
enum { LONGEST_BRAIN_LINE = MAX_LINE - 96 };

bool brain_file_add_line(Layer *layer, int number, const char *line, Error *error)
{
    if (!line[0])
        return true;
    if (number > MAX_BRAIN_LINES)
        return FAIL(error, "the file has more lines than the limit of %d", MAX_BRAIN_LINES);
    if (number <= layer->line_count || layer->lines.length > MAX_CONFIG_MIB << 20)
        return FAIL(error, "the lines of a brain must come in order, and within %d MiB",
                    MAX_CONFIG_MIB);
    if (strlen(line) > LONGEST_BRAIN_LINE)
        return FAIL(error, "the line says more than the limit of %d bytes", LONGEST_BRAIN_LINE);
    while (++layer->line_count < number)
        text_add(&layer->lines, "\n");
    text_format(&layer->lines, "%s\n", line);
    return true;
}

static bool add_line(void *context, int number, char *line, Error *error)
{
    return brain_file_add_line(context, number, line, error);
}

static Layer empty_brain(const char *path, Origin origin)
{
    Layer layer = layer_new(path, origin);
    char *stem = string_clone(path_file_name(path));
    stem[strlen(stem) - strlen(BRAIN_SUFFIX)] = '\0';
    // It is then no brain, and no error either: such a file is most often a stray copy.
    if (!name_store(layer.brain, stem))
        layer.brain[0] = '\0';
    free(stem);
    return layer;
}

Layer brain_file_read(const char *path, Origin origin)
{
    Layer layer = empty_brain(path, origin);
    Text raw = {0};
    Error error;
    if (file_exists(path) && !file_is_ordinary(path))
        layer_add_problem(&layer, 1, "this is not an ordinary file");
    else if (!file_read(path, MAX_CONFIG_MIB, &raw, &error))
        layer_add_problem(&layer, 1, error.message);
    else if (layer.brain[0])
        config_lines_read(&raw, &layer, add_line, &layer);
    text_free(&raw);
    return layer;
}

Layer brain_file_carried(const char *name, const char *text, Origin origin)
{
    Text path = {0};
    Text raw = {0};
    text_format(&path, "%s/%s" BRAIN_SUFFIX, origin == ORIGIN_SAVED ? "save" : "recording", name);
    Layer layer = empty_brain(path.bytes, origin);
    text_add(&raw, text);
    if (!layer.brain[0] || raw.length > MAX_CONFIG_MIB << 20)
        layer_add_problem(&layer, 1, "this cannot be a brain");
    else
        config_lines_read(&raw, &layer, add_line, &layer);
    text_free(&raw);
    text_free(&path);
    return layer;
}

Layer brain_file_placeholder(const char *path, Origin origin)
{
    Layer layer = empty_brain(path, origin);
    layer.is_placeholder = true;
    brain_file_add_line(&layer, 1, "state broken", &(Error){0});
    return layer;
}
