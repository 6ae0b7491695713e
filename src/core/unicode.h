// UTF-8, and getting there from whatever an editor, a chat or a web page produced.
#pragma once

#include <stdint.h>

#include "core/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Reads one character and steps past it. A byte that starts none gives REPLACEMENT_CHARACTER.
uint32_t utf8_next(const char **cursor);

// The offset of the character that ends at `offset`, or that `offset - 1` is inside.
int utf8_previous(const char *string, int offset);

// Overwrites every byte that is not valid UTF-8 with a question mark.
void utf8_repair(char *string);

// Converts a file's bytes to UTF-8 without a byte order mark. It knows UTF-8, UTF-16 and UTF-32
// with or without a mark, and takes other bytes for Windows-1252. False if it is not text.
bool unicode_decode(const Text *raw, Text *decoded);

// Rewrites typographic spaces, quotes, dashes and full-width forms as ASCII, in place, and removes
// invisible characters.
void unicode_plain(char *string);

// The same for one character; 0 if it is invisible.
uint32_t unicode_plain_character(uint32_t character);

// For changing a file's bytes where they lie, in whatever encoding it has.
typedef struct Encoding {
    int width; // of a unit, in bytes
    bool big_endian;
} Encoding;

Encoding unicode_detect(const Text *raw);

// Reads one character and steps past it.
uint32_t unicode_next(const Text *raw, int *offset, Encoding encoding);

// Adds UTF-8 text in that encoding.
void unicode_encode(const char *string, Encoding encoding, Text *raw);
