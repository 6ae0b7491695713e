#include "core/encoding.h"

#include <string.h>

#include <SDL_stdinc.h>

#include "core/memory.h"
#include "core/utf8.h"

#define UTF8 "UTF-8"

static bool matches(const Text *raw, int at, const char *pattern, int length)
{
    for (int i = 0; i < length; i++, at++)
        if (at >= raw->length ||
            (pattern[i] == '*' ? !raw->bytes[at] : pattern[i] != raw->bytes[at]))
            return false;
    return true;
}

const char *encoding_of(const Text *raw)
{
    enum { MARK_COUNT = 4, BYTES_SEARCHED = 16 };
    // The byte order marks, and then a letter (*) with its padding, for a file that has none.
    static const struct {
        const char *name, *start;
        int length;
    } starts[] = {
        {"UTF-32LE", "\xFF\xFE\0\0", 4}, {"UTF-32BE", "\0\0\xFE\xFF", 4},
        {"UTF-16LE", "\xFF\xFE", 2},     {"UTF-16BE", "\xFE\xFF", 2},
        {"UTF-32LE", "*\0\0\0", 4},      {"UTF-32BE", "\0\0\0*", 4},
        {"UTF-16LE", "*\0", 2},          {"UTF-16BE", "\0*", 2},
    };
    for (int at = 0; at < BYTES_SEARCHED; at += 4)
        for (int i = at == 0 ? 0 : MARK_COUNT; i < COUNT_OF(starts); i++)
            if (matches(raw, at, starts[i].start, starts[i].length))
                return starts[i].name;
    return UTF8;
}

// SDL_iconv_string would skip what it cannot convert, and does not say how long its result is.
static bool convert(const Text *input, const char *from, const char *to, Text *output)
{
    if (strcmp(from, to) == 0) {
        text_add_bytes(output, text_string(input), input->length);
        return true;
    }
    SDL_iconv_t converter = SDL_iconv_open(to, from);
    if ((size_t)converter == SDL_ICONV_ERROR)
        return false;
    const char *next = text_string(input);
    size_t left = (size_t)input->length;
    size_t result = SDL_ICONV_E2BIG;
    while (result == SDL_ICONV_E2BIG) {
        char block[MAX_LINE];
        char *end = block;
        result = SDL_iconv(converter, &next, &left, &end, &(size_t){sizeof block});
        text_add_bytes(output, block, (int)(end - block));
    }
    SDL_iconv_close(converter);
    return left == 0;
}

bool encoding_decode(const Text *raw, Text *text, Error *error)
{
    if (!convert(raw, encoding_of(raw), UTF8, text))
        return FAIL(error, "begins as %s, but is cut short or damaged", encoding_of(raw));
    return strlen(text->bytes) == (size_t)text->length ||
           FAIL(error, "is not a text file; save it as UTF-8");
}

bool encoding_encode(const Text *text, const char *encoding, Text *raw)
{
    return convert(text, UTF8, encoding, raw);
}

char *encoding_line_as_utf8(const char *line)
{
    Text raw = {0};
    Text text = {0};
    text_add(&raw, line);
    convert(&raw, utf8_is_valid(line) ? UTF8 : "ISO-8859-1", UTF8, &text);
    text_free(&raw);
    return text.bytes;
}
