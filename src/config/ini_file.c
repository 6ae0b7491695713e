#include "config/ini_file.h"

#include <string.h>

#include "core/name.h"
#include "core/number.h"
#include "core/os.h"

enum { LONGEST_SETTING = 190 };

typedef struct Reader {
    int line;
    char section[NAME_SIZE];
    bool lost; // under a header that could not be read, so keys belong nowhere
    Layer *layer;
} Reader;

static bool read_header(Reader *reader, char *line, Error *error)
{
    char *end = strchr(line, ']');
    if (!end)
        return FAIL(error, "the section's header has no closing ]");
    if (end[1 + strspn(end + 1, " :,.")] != '\0')
        return FAIL(error,
                    "there is more after the section's header; give each setting its own line");
    *end = '\0';
    const char *name = value_tidy(line + 1);
    if (!name_store(reader->section, name))
        return FAIL(error,
                    "\"%.60s\" cannot name a section; use up to %d letters, digits and underscores",
                    name, NAME_SIZE - 1);
    reader->lost = false;
    layer_add(reader->layer, reader->line, reader->section, NULL, NULL);
    return true;
}

static bool read_setting(const Reader *reader, char *line, Error *error)
{
    if (strlen(line) > LONGEST_SETTING)
        return FAIL(error, "the setting is longer than the limit of %d bytes", LONGEST_SETTING);
    char *separator = strpbrk(line, "=:");
    if (!separator && strchr(line, ' ') == strrchr(line, ' '))
        separator = strchr(line, ' ');
    if (!separator || separator == line)
        return FAIL(error,
                    "\"%.60s\" is not a setting; write name = value, or begin a comment with ;",
                    line);
    const char *value = separator + 1 + strspn(separator + 1, "=> ");
    *separator = '\0';
    const char *key = value_tidy(line);
    if (!value[0])
        return FAIL(error, "%s has no value; write one after the = (a # or ; starts a comment)",
                    key);
    if (!key[0] || strchr("[;#", key[0]))
        return FAIL(error, "\"%s\" is not a key; write name = value", key);
    if (!reader->lost)
        layer_add(reader->layer, reader->line, reader->section, key, value);
    return true;
}

static bool read_line(void *context, int number, char *line, Error *error)
{
    Reader *reader = context;
    reader->line = number;
    reader->lost |= line[0] == '[';
    return line[0] == '[' ? read_header(reader, line, error)
                          : !line[0] || read_setting(reader, line, error);
}

void ini_file_parse(const Text *raw, Layer *layer)
{
    config_lines_read(raw, layer, read_line, &(Reader){.layer = layer});
}

Layer ini_file_read(const char *path, Origin origin)
{
    Layer layer = layer_new(path, origin);
    if (origin == ORIGIN_USER_FILE && !file_exists(path))
        return layer;
    Text raw = {0};
    Error error;
    if (file_read(path, MAX_CONFIG_MIB, &raw, &error))
        ini_file_parse(&raw, &layer);
    else
        layer_add_problem(&layer, 1, error.message);
    text_free(&raw);
    return layer;
}
