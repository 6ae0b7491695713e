// Reads what was pasted from a chat or a web page as plain text.
#pragma once

#include <stdint.h>

#include "core/text.h"

// Rewrites typographic spaces, quotes, dashes and full-width forms as ASCII, in place, and removes
// invisible characters.
void plain_text_rewrite(char *string);

// Reads one character in that form and steps past it; 0 if it is invisible.
uint32_t plain_text_next(const char **cursor);

// Only removes byte order and end-of-file marks, and makes line feeds of Unicode's line separators.
void plain_text_lines(Text *text);
