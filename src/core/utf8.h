// Steps through UTF-8.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Reads one character and steps past it. A byte that starts none gives REPLACEMENT_CHARACTER.
uint32_t utf8_next(const char **cursor);

// Writes the four bytes of a character above U+FFFF.
static inline void utf8_put_wide(uint32_t character, char bytes[4])
{
    bytes[0] = (char)(0xF0 | character >> 18);
    for (int i = 1; i < 4; i++)
        bytes[i] = (char)(0x80 | (character >> 6 * (3 - i) & 0x3F));
}

// The offset of the character that ends at `offset`, or that `offset - 1` is inside.
int utf8_previous(const char *string, int offset);

bool utf8_is_valid(const char *string);

// Overwrites every byte that is not valid UTF-8 with a question mark.
void utf8_repair(char *string);

// The same, and every control character too.
void utf8_make_printable(char *string);

// For a stranger's text: the same, and all else that could command a terminal or reorder what is
// shown. Line feeds and tabs may stay. False if there was any.
bool utf8_sanitise(char *string, bool keeps_lines);
