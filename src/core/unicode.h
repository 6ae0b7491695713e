// Steps through UTF-8, and reads what was pasted from a chat or a web page as plain text.
#pragma once

#include <stdint.h>

#include "core/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Reads one character and steps past it. A byte that starts none gives REPLACEMENT_CHARACTER.
uint32_t utf8_next(const char **cursor);

// The offset of the character that ends at `offset`, or that `offset - 1` is inside.
int utf8_previous(const char *string, int offset);

bool utf8_is_valid(const char *string);

// Overwrites every byte that is not valid UTF-8 with a question mark.
void utf8_repair(char *string);

// Rewrites typographic spaces, quotes, dashes and full-width forms as ASCII, in place, and removes
// invisible characters.
void unicode_plain(char *string);

// Reads one character in that form and steps past it; 0 if it is invisible.
uint32_t unicode_next_plain(const char **cursor);

// Only removes byte order and end-of-file marks, and makes line feeds of Unicode's line separators.
void unicode_plain_lines(Text *text);
