#include "console/words.h"

#include <string.h>

#include "core/encoding.h"
#include "core/plain_text.h"

static bool split(char *cursor, Strings *words, Error *error)
{
    cursor = string_trim(cursor);
    cursor += cursor[0] == '/';
    for (;;) {
        cursor += strspn(cursor, " \t");
        if (!cursor[0] || cursor[0] == '#')
            return true;
        if (cursor[0] != '"' && cursor[0] != '\'') {
            ARRAY_PUSH(*words, string_clone(string_next_word(&cursor)));
            continue;
        }
        char *closing = strchr(cursor + 1, cursor[0]);
        if (!closing)
            return FAIL(error, "the quote %c is never closed", cursor[0]);
        *closing = '\0';
        ARRAY_PUSH(*words, string_clone(cursor + 1));
        cursor = closing + 1;
    }
}

bool words_split(const char *line, Strings *words, Error *error)
{
    if (strlen(line) > MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", MAX_LINE);
    char *copy = encoding_line_as_utf8(line);
    // Straight quotes show that the line was not pasted from a page, and protect a path's odd dash.
    if (!strchr(copy, '"'))
        plain_text_rewrite(copy);
    const bool ok = split(copy, words, error);
    free(copy);
    if (!ok)
        strings_free(words);
    return ok;
}
