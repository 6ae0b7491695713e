#include "config/lines.h"

#include <string.h>

#include "core/encoding.h"
#include "core/number.h"
#include "core/plain_text.h"
#include "core/utf8.h"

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
bool config_starts_comment(const char *line, const char *at)
{
    const bool marked = *at == ';' || *at == '#' || (at[0] == '/' && at[1] == '/');
    return marked && !(at > line && is_digit(at[-1]) && is_digit(at[1])) &&
           !starts_colour(line, at);
}

// Removes comments, spare spaces, and the fences and bullets that a chat wraps text in.
static char *clean_line(char *line, CommentTest *starts_comment)
{
    plain_text_rewrite(line);
    char *end = line;
    while (*end && !starts_comment(line, end))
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

void lines_read(const Text *raw, CommentTest *starts_comment, Layer *layer, ConfigLineReader *read,
                void *context)
{
    Text text = {0};
    Error error;
    if (!encoding_decode(raw, &text, &error)) {
        error_set(&error, "the file %s", error.message);
        layer_add_problem(layer, 1, error.message);
        text_free(&text);
    }
    plain_text_lines(&text);
    int number = 1;
    for (char *cursor = text.bytes, *typed; (typed = string_next_line(&cursor)); number++) {
        if (strlen(typed) > MAX_LINE) {
            error_set(&error, "the line is longer than the limit of %d bytes", MAX_LINE);
            layer_add_problem(layer, number, error.message);
            continue;
        }
        char *line = clean_line(typed, starts_comment);
        char *recoded = utf8_is_valid(line) ? NULL : encoding_line_as_utf8(line);
        if (!read(context, number, recoded ? recoded : line, &error))
            layer_add_problem(layer, number, error.message);
        free(recoded);
    }
    text_free(&text);
}

void config_lines_read(const Text *raw, Layer *layer, ConfigLineReader *read, void *context)
{
    lines_read(raw, config_starts_comment, layer, read, context);
}
