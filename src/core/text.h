// Growable strings, and small helpers for plain ones. Everything is UTF-8 and ignores the locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/error.h"

// The longest line, in bytes, of a config file, script or console command.
enum { MAX_LINE = 4096 };

// All zero is the empty string.
typedef struct Text {
    char *bytes;
    int length, capacity;
} Text;

void text_free(Text *text);

// Cuts the text down to `length` bytes.
void text_truncate(Text *text, int length);

// Removes its first `count` bytes.
void text_drop_start(Text *text, int count);

void text_add_bytes(Text *text, const char *bytes, int count);
void text_add(Text *text, const char *string);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_format_list(Text *text, const char *format, va_list arguments) VPRINTF_LIKE(2);

// Adds `separator` unless the text is empty.
void text_separate(Text *text, const char *separator);

// The contents, never null; valid until the text changes.
const char *text_string(const Text *text);

// A copy to be released with free().
char *string_clone(const char *string);

// The same, but a copy of null is null.
char *string_clone_or_null(const char *string);

// Copies as many whole characters as fit. False if some did not.
bool string_copy(char *destination, size_t size, const char *source);

// Removes white space from both ends in place, and returns the new start.
char *string_trim(char *string);

bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with(const char *string, const char *suffix);

// Ends the line at `*cursor` in place, returns it and moves on; null after the last. Lines end in
// LF, CRLF or CR.
char *string_next_line(char **cursor);

// Likewise for words between spaces and tabs.
char *string_next_word(char **cursor);

// And for the pieces between separators, which are trimmed and may be empty.
char *string_next_piece(char **cursor, char separator);

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}
static inline bool is_hex_digit(char c)
{
    return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}
static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}
static inline char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}
