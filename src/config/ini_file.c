#include "config/ini_file.h"

#include <string.h>

#include "core/encoding.h"
#include "core/name.h"
#include "core/number.h"
#include "core/os.h"
#include "core/plain_text.h"

enum { LONGEST_SETTING = 190 };

typedef struct Reader {
    int line;
    char section[NAME_SIZE];
    bool lost; // under a header that could not be read, so keys belong nowhere
    Layer *layer;
} Reader;

// True for the # of `tint = #808090`. Were it a comment, the setting would have no value.
static bool starts_colour(const char *line, const char *at)
{
    if (*at != '#' || !is_hex_digit(at[1]))
        return false;
    const char *key = line + strspn(line, " \t`>-*");
    if (key == at || *key == '[')
        return false;
    const char *separator = key + strcspn(key, "=:#");
    const char *after = separator < at ? separator + 1 : key + strcspn(key, " \t#");
    const bool has_key = separator < at || (lower_case(*key) >= 'a' && lower_case(*key) <= 'z');
    return has_key && after + strspn(after, "=> \t\"'`") == at;
}

// A mark between two digits starts no comment: `7;5` is a slip to report, not the number 7.
bool ini_starts_comment(const char *line, const char *at)
{
    const bool marked = *at == ';' || *at == '#' || (at[0] == '/' && at[1] == '/');
    return marked && !(at > line && is_digit(at[-1]) && is_digit(at[1])) &&
           !starts_colour(line, at);
}

// Removes comments, spare spaces, and the fences and bullets that a chat wraps text in.
static char *clean_line(char *line)
{
    plain_text_rewrite(line);
    char *end = line;
    while (*end && !ini_starts_comment(line, end))
        end++;
    *end = '\0';
    int length = 0;
    for (const char *at = line; *at; at++)
        if (!is_space(*at) || !is_space(at[1]))
            line[length++] = (char)(is_space(*at) ? ' ' : *at);
    line[length] = '\0';
    line = string_trim(line);
    if (string_starts_with(line, "```"))
        return line + strlen(line);
    static const char *const bullets[] = {">", "- ", "* ", "•"};
    for (int i = 0; i < COUNT_OF(bullets); i++)
        if (string_starts_with(line, bullets[i]))
            line = string_trim(line + strlen(bullets[i]));
    return line[0] == '`' ? value_tidy(line) : line;
}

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

static bool read_line(Reader *reader, char *raw, Error *error)
{
    if (strlen(raw) > MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", MAX_LINE);
    char *line = encoding_line_as_utf8(clean_line(raw));
    reader->lost |= line[0] == '[';
    const bool ok = line[0] == '[' ? read_header(reader, line, error)
                                   : !line[0] || read_setting(reader, line, error);
    free(line);
    return ok;
}

void ini_file_parse(const Text *raw, Layer *layer)
{
    Text text = {0};
    Error error;
    if (!encoding_decode(raw, &text, &error)) {
        error_set(&error, "the file %s", error.message);
        layer_add_problem(layer, 1, error.message);
        text_free(&text);
    }
    plain_text_lines(&text);
    Reader reader = {.line = 1, .layer = layer};
    for (char *cursor = text.bytes, *line; (line = string_next_line(&cursor)); reader.line++)
        if (!read_line(&reader, line, &error))
            layer_add_problem(layer, reader.line, error.message);
    text_free(&text);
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
