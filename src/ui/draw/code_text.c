#include "ui/draw/code_text.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/utf8.h"

enum { FIRST_CHARACTER = 0x100000 };

static void add_span(Text *text, const char *start, const char *end)
{
    while (start < end) {
        const uint32_t letter = utf8_next(&start);
        const uint32_t character =
            FIRST_CHARACTER + (letter < REPLACEMENT_CHARACTER ? letter : REPLACEMENT_CHARACTER);
        char bytes[4];
        utf8_put_wide(character, bytes);
        text_add_bytes(text, bytes, sizeof bytes);
    }
}

void code_add(Text *text, const char *code)
{
    add_span(text, code, code + strlen(code));
}

void code_add_marked(Text *text, const char *words)
{
    for (const char *open; (open = strchr(words, '`'));) {
        const char *close = open + 1 + strcspn(open + 1, "`\n");
        const bool is_pair = *close == '`' && close > open + 1;
        text_add_bytes(text, words, (int)(open - words) + !is_pair);
        if (is_pair)
            add_span(text, open + 1, close);
        words = (is_pair ? close : open) + 1;
    }
    text_add(text, words);
}

void code_add_path(Text *text, const char *path)
{
    char *home = environment_value("HOME"); // which Windows, where ~ means nothing, does not have
    const bool is_at_home = home && strlen(home) > 1 && path_is_under(path, home);
    code_add(text, is_at_home ? "~" : "");
    code_add(text, is_at_home ? path + strlen(home) : path);
    free(home);
}

uint32_t code_letter(uint32_t character)
{
    return character > FIRST_CHARACTER ? character - FIRST_CHARACTER : 0;
}
