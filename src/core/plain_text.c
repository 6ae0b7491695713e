#include "core/plain_text.h"

#include <string.h>

#include "core/memory.h"
#include "core/utf8.h"

enum { KEEP = -1, DROP = 0 };

// The ASCII that a character is read as, or else KEEP or DROP.
typedef int Form(uint32_t character);

static int line_form(uint32_t character)
{
    enum {
        DOS_END_OF_FILE = 0x1A,
        LINE_SEPARATOR = 0x2028,
        PARAGRAPH_SEPARATOR = 0x2029,
        BYTE_ORDER_MARK = 0xFEFF,
    };
    if (character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR)
        return '\n';
    return character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ? DROP : KEEP;
}

static int plain_form(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        int plain;
    } ranges[] = {
        {0x0091, 0x0092, '\''}, // where the Windows code pages have quotes and dashes
        {0x0093, 0x0094, '"'},  {0x0096, 0x0097, '-'},  {0x00A0, 0x00A0, ' '},
        {0x00AB, 0x00AB, '"'},  {0x00AD, 0x00AD, DROP}, {0x00BB, 0x00BB, '"'},
        {0x2000, 0x200A, ' '},  {0x200B, 0x200F, DROP}, {0x2010, 0x2015, '-'},
        {0x2018, 0x201B, '\''}, {0x201C, 0x201F, '"'},  {0x202A, 0x202E, DROP},
        {0x202F, 0x202F, ' '},  {0x205F, 0x205F, ' '},  {0x2060, 0x2069, DROP},
        {0x2212, 0x2212, '-'},  {0x3000, 0x3000, ' '},  {0x3002, 0x3002, '.'},
        {0x3010, 0x3010, '['},  {0x3011, 0x3011, ']'},
    };
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return (int)character - FULL_WIDTH_FIRST + '!';
    for (int i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return ranges[i].plain;
    return line_form(character);
}

// A stray byte counts as its own number.
static uint32_t next_character(const char **cursor)
{
    const char *start = *cursor;
    const uint32_t character = utf8_next(cursor);
    return *cursor == start + 1 ? (unsigned char)*start : character;
}

uint32_t plain_text_next(const char **cursor)
{
    const uint32_t character = next_character(cursor);
    const int plain = plain_form(character);
    return plain == KEEP ? character : (uint32_t)plain;
}

// Returns the new length.
static int rewrite(char *string, Form *form)
{
    char *out = string;
    for (const char *cursor = string; *cursor;) {
        if (*cursor >= ' ' && *cursor <= '~') {
            *out++ = *cursor++;
            continue;
        }
        const char *start = cursor;
        const int plain = form(next_character(&cursor));
        if (plain == KEEP) {
            memmove(out, start, (size_t)(cursor - start));
            out += cursor - start;
        } else if (plain != DROP) {
            *out++ = (char)plain;
        }
    }
    *out = '\0';
    return (int)(out - string);
}

void plain_text_rewrite(char *string)
{
    rewrite(string, plain_form);
}

void plain_text_lines(Text *text)
{
    if (text->bytes)
        text->length = rewrite(text->bytes, line_form);
}
