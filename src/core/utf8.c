#include "core/utf8.h"

#include <stddef.h>

enum { LAST_CHARACTER = 0x10FFFF };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static bool is_character(uint32_t value)
{
    return value <= LAST_CHARACTER && (value < 0xD800 || value > 0xDFFF);
}

uint32_t utf8_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const char *start = (*cursor)++;
    const uint32_t lead = (unsigned char)*start;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead > 0xF4)
        return REPLACEMENT_CHARACTER;
    const int extra = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> extra);
    for (int i = 1; i <= extra; i++) {
        if (!is_continuation(start[i]))
            return REPLACEMENT_CHARACTER;
        character = character << 6 | ((unsigned char)start[i] & 0x3FU);
    }
    if (character < smallest[extra] || !is_character(character))
        return REPLACEMENT_CHARACTER;
    *cursor += extra;
    return character;
}

int utf8_previous(const char *string, int offset)
{
    while (offset > 0 && is_continuation(string[--offset])) {
    }
    return offset;
}

static bool is_stray_byte(uint32_t character, const char *start, const char *end)
{
    return character == REPLACEMENT_CHARACTER && end == start + 1;
}

// The first byte that starts no character, or null.
static const char *find_stray_byte(const char *cursor)
{
    while (*cursor) {
        const char *start = cursor;
        const uint32_t character = utf8_next(&cursor);
        if (is_stray_byte(character, start, cursor))
            return start;
    }
    return NULL;
}

bool utf8_is_valid(const char *string)
{
    return !find_stray_byte(string);
}

void utf8_repair(char *string)
{
    for (const char *stray = string; (stray = find_stray_byte(stray));)
        string[stray - string] = '?';
}

void utf8_make_printable(char *string)
{
    utf8_repair(string);
    for (; *string; string++)
        *string = (char)((unsigned char)*string < ' ' ? '?' : *string);
}

static bool is_unsafe(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x0, 0x1F},      {0x7F, 0x9F},     // controls
        {0x61C, 0x61C},   {0x200E, 0x200F}, // marks of direction
        {0x2028, 0x202E}, {0x2066, 0x2069}, // line ends, and changes of direction
    };
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

bool utf8_sanitise(char *string, bool keeps_lines)
{
    bool was_harmless = true;
    char *kept = string;
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        const uint32_t character = utf8_next(&cursor);
        if (is_stray_byte(character, start, cursor) ||
            (is_unsafe(character) && !(keeps_lines && (character == '\n' || character == '\t')))) {
            *kept++ = '?';
            was_harmless = false;
            continue;
        }
        while (start < cursor)
            *kept++ = *start++;
    }
    *kept = '\0';
    return was_harmless;
}
