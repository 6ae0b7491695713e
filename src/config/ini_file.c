#include "config/ini_file.h"

#include <stdio.h>
#include <string.h>

#include <ini.h>

#include "core/name.h"
#include "core/number.h"
#include "core/os.h"
#include "core/unicode.h"

enum { LONGEST_SETTING = 190 };

typedef struct Reader {
    char *cursor;
    int line;
    bool lost; // under a header that could not be read, so keys belong nowhere
    Layer *layer;
} Reader;

// A mark between two digits starts no comment: `7;5` is a slip to report, not the number 7.
bool ini_starts_comment(const char *line, const char *at)
{
    const bool marked = *at == ';' || *at == '#' || (at[0] == '/' && at[1] == '/');
    return marked && !(at > line && is_digit(at[-1]) && is_digit(at[1]));
}

// Removes comments, spare spaces, and the fences and bullets that a chat wraps text in.
static char *clean_line(char *line)
{
    unicode_plain(line);
    int length = 0;
    for (const char *at = line; *at && !ini_starts_comment(line, at); at++)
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

static bool tidy_header(Reader *reader, char *line, char *out, size_t size, Error *error)
{
    char *end = strchr(line, ']');
    reader->lost = true;
    if (!end)
        return FAIL(error, "the section's header has no closing ]");
    if (end[1 + strspn(end + 1, " :,.")] != '\0')
        return FAIL(error,
                    "there is more after the section's header; give each setting its own line");
    *end = '\0';
    const char *name = value_tidy(line + 1);
    char stored[NAME_SIZE];
    if (!name_store(stored, name))
        return FAIL(error,
                    "\"%.60s\" cannot name a section; use up to %d letters, digits and underscores",
                    name, NAME_SIZE - 1);
    reader->lost = false;
    layer_add(reader->layer, reader->line, stored, NULL, NULL);
    snprintf(out, size, "[%s]\n", stored);
    return true;
}

static bool tidy_setting(char *line, char *out, size_t size, Error *error)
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
    snprintf(out, size, "%s=%s\n", key, value);
    return true;
}

// Writes the line as inih should see it, which for a blank one is nothing.
static bool tidy_line(Reader *reader, char *raw, char *out, size_t size, Error *error)
{
    if (strlen(raw) > MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", MAX_LINE);
    char *line = clean_line(raw);
    if (line[0] == '[')
        return tidy_header(reader, line, out, size, error);
    return !line[0] || tidy_setting(line, out, size, error);
}

static char *feed_line(char *out, int size, void *context)
{
    Reader *reader = context;
    char *raw = string_next_line(&reader->cursor);
    if (!raw)
        return NULL;
    reader->line++;
    out[0] = '\0';
    Error error;
    if (!tidy_line(reader, raw, out, (size_t)size, &error))
        layer_add_problem(reader->layer, reader->line, error.message);
    return out;
}

static int take_setting(void *context, const char *section, const char *key, const char *value)
{
    Reader *reader = context;
    if (!reader->lost)
        layer_add(reader->layer, reader->line, section, key, value);
    return 1;
}

void ini_file_parse(char *text, Layer *layer)
{
    Reader reader = {.layer = layer};
    reader.cursor = text;
    const int failed_line = ini_parse_stream(feed_line, &reader, take_setting, &reader);
    if (failed_line != 0)
        layer_add_problem(layer, failed_line, "the line cannot be read; write name = value");
}

Layer ini_file_read(const char *path, Origin origin)
{
    Layer layer = layer_new(path, origin);
    if (origin == ORIGIN_USER_FILE && !file_exists(path))
        return layer;
    Text text = {0};
    Error error;
    if (file_read_text(path, MAX_CONFIG_MIB, &text, &error))
        ini_file_parse(text.bytes, &layer);
    else
        layer_add_problem(&layer, 1, error.message);
    text_free(&text);
    return layer;
}
