#include "core/unicode.h"

#include <string.h>

#include "core/memory.h"

enum { BYTE_ORDER_MARK = 0xFEFF, LAST_CHARACTER = 0x10FFFF };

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

static void utf8_add(Text *text, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4];
    for (int i = extra; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80U | (character & 0x3FU));
    bytes[0] = (char)(leads[extra] | character);
    text_add_bytes(text, bytes, extra + 1);
}

void utf8_repair(char *string)
{
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        if (utf8_next(&cursor) == REPLACEMENT_CHARACTER && cursor == start + 1)
            string[start - string] = '?';
    }
}

static uint32_t unit_at(const Text *raw, int offset, Encoding encoding)
{
    uint32_t unit = 0;
    for (int i = 0; i < encoding.width; i++) {
        const int byte = encoding.big_endian ? i : encoding.width - 1 - i;
        unit = unit << 8 | (unsigned char)raw->bytes[offset + byte];
    }
    return unit;
}

// Without a mark, the wide encoding that finds the most ASCII wins. Narrow text has no zero bytes,
// so none of them finds any there.
Encoding unicode_detect(const Text *raw)
{
    static const Encoding wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    Encoding best = {1, false};
    int most = 0;
    for (int i = 0; i < COUNT_OF(wide); i++) {
        if (raw->length == 0 || raw->length % wide[i].width != 0)
            continue;
        if (unit_at(raw, 0, wide[i]) == BYTE_ORDER_MARK)
            return wide[i];
        int ascii = 0;
        for (int offset = 0; offset < raw->length; offset += wide[i].width) {
            const uint32_t unit = unit_at(raw, offset, wide[i]);
            ascii += unit > 0 && unit < 0x80 ? wide[i].width : 0;
        }
        if (ascii > most && ascii > raw->length / 8) {
            most = ascii;
            best = wide[i];
        }
    }
    return best;
}

static uint32_t next_wide(const Text *raw, int *offset, Encoding encoding)
{
    uint32_t character = unit_at(raw, *offset, encoding);
    *offset += encoding.width;
    if (character >= 0xD800 && character < 0xDC00 && *offset < raw->length) {
        const uint32_t low = unit_at(raw, *offset, encoding);
        if (low >= 0xDC00 && low <= 0xDFFF) {
            character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
            *offset += encoding.width;
        }
    }
    return is_character(character) ? character : REPLACEMENT_CHARACTER;
}

static uint32_t next_narrow(const Text *raw, int *offset)
{
    // Windows-1252 from 0x91: the quotes, bullet and dashes. The rest that matters is Latin-1.
    static const uint32_t punctuation[] = {0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014};
    const char *start = raw->bytes + *offset;
    const char *cursor = start;
    const uint32_t character = utf8_next(&cursor);
    *offset += (int)(cursor - start);
    if (cursor > start + 1)
        return character;
    const uint32_t byte = (unsigned char)*start;
    return byte >= 0x91 && byte <= 0x97 ? punctuation[byte - 0x91] : byte;
}

uint32_t unicode_next(const Text *raw, int *offset, Encoding encoding)
{
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    const uint32_t character =
        encoding.width > 1 ? next_wide(raw, offset, encoding) : next_narrow(raw, offset);
    return character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR ? '\n' : character;
}

static void add_unit(Text *raw, uint32_t unit, Encoding encoding)
{
    for (int i = 0; i < encoding.width; i++) {
        const char byte = (char)(unit >> 8 * (encoding.big_endian ? encoding.width - 1 - i : i));
        text_add_bytes(raw, &byte, 1);
    }
}

void unicode_encode(const char *string, Encoding encoding, Text *raw)
{
    while (*string) {
        const uint32_t character = utf8_next(&string);
        if (encoding.width == 1) {
            utf8_add(raw, character);
        } else if (encoding.width == 2 && character >= 0x10000) {
            add_unit(raw, 0xD800 + ((character - 0x10000) >> 10), encoding);
            add_unit(raw, 0xDC00 + (character & 0x3FF), encoding);
        } else {
            add_unit(raw, character, encoding);
        }
    }
}

bool unicode_decode(const Text *raw, Text *decoded)
{
    enum { DOS_END_OF_FILE = 0x1A };
    const Encoding encoding = unicode_detect(raw);
    for (int offset = 0; offset < raw->length;) {
        const uint32_t character = unicode_next(raw, &offset, encoding);
        if (character == 0)
            return false;
        if (character != BYTE_ORDER_MARK && character != DOS_END_OF_FILE)
            utf8_add(decoded, character);
    }
    return true;
}

enum { KEEP = -1, DROP = 0 };

static int plain_form(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        int plain;
    } ranges[] = {
        {0x00A0, 0x00A0, ' '},
        {0x00AB, 0x00AB, '"'},
        {0x00AD, 0x00AD, DROP},
        {0x00BB, 0x00BB, '"'},
        {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, DROP},
        {0x2010, 0x2015, '-'},
        {0x2018, 0x201B, '\''},
        {0x201C, 0x201F, '"'},
        {0x202A, 0x202E, DROP},
        {0x202F, 0x202F, ' '},
        {0x205F, 0x205F, ' '},
        {0x2060, 0x2069, DROP},
        {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '},
        {0x3002, 0x3002, '.'},
        {0x3010, 0x3010, '['},
        {0x3011, 0x3011, ']'},
        {BYTE_ORDER_MARK, BYTE_ORDER_MARK, DROP},
    };
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return (int)character - FULL_WIDTH_FIRST + '!';
    for (int i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return ranges[i].plain;
    return KEEP;
}

uint32_t unicode_plain_character(uint32_t character)
{
    return plain_form(character) == KEEP ? character : (uint32_t)plain_form(character);
}

void unicode_plain(char *string)
{
    char *out = string;
    for (const char *cursor = string; *cursor;) {
        const char *start = cursor;
        const int plain = plain_form(utf8_next(&cursor));
        if (plain == KEEP) {
            memmove(out, start, (size_t)(cursor - start));
            out += cursor - start;
        } else if (plain != DROP) {
            *out++ = (char)plain;
        }
    }
    *out = '\0';
}
