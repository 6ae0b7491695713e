#include "core/text.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/utf8.h"

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_truncate(Text *text, int length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

// Lengthens the text and returns where the new bytes go.
static char *extend(Text *text, int count)
{
    if (!text->bytes || text->length + count >= text->capacity)
        text->bytes = memory_grow(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_drop_start(Text *text, int count)
{
    if (count == 0)
        return;
    text->length -= count;
    memmove(text->bytes, text->bytes + count, (size_t)text->length + 1);
}

void text_add_bytes(Text *text, const char *bytes, int count)
{
    memcpy(extend(text, count), bytes, (size_t)count);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, (int)strlen(string));
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int count = vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(text, count), (size_t)count + 1, format, again);
    va_end(again);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_separate(Text *text, const char *separator)
{
    if (text->length > 0)
        text_add(text, separator);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

char *string_clone(const char *string)
{
    const size_t size = strlen(string) + 1;
    return memcpy(memory_new(1, size), string, size);
}

char *string_clone_or_null(const char *string)
{
    return string ? string_clone(string) : NULL;
}

bool string_copy(char *destination, size_t size, const char *source)
{
    size_t length = strlen(source);
    const bool fits = length < size;
    if (!fits)
        length = (size_t)utf8_previous(source, (int)size);
    memmove(destination, source, length);
    destination[length] = '\0';
    return fits;
}

char *string_trim(char *string)
{
    while (is_space(*string))
        string++;
    size_t length = strlen(string);
    while (length > 0 && is_space(string[length - 1]))
        string[--length] = '\0';
    return string;
}

bool string_ends_with(const char *string, const char *suffix)
{
    const size_t length = strlen(string);
    return length >= strlen(suffix) && strcmp(string + length - strlen(suffix), suffix) == 0;
}

bool string_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

// Ends the piece at the first of `separators` and steps the cursor past it.
static char *cut(char **cursor, const char *separators)
{
    char *piece = *cursor;
    if (!piece || !*piece)
        return NULL;
    char *end = piece + strcspn(piece, separators);
    *cursor = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return piece;
}

char *string_next_line(char **cursor)
{
    return cut(cursor, "\r\n");
}

char *string_next_word(char **cursor)
{
    *cursor += strspn(*cursor, " \t");
    return cut(cursor, " \t");
}

char *string_next_piece(char **cursor, char separator)
{
    char *piece = *cursor;
    if (!piece)
        return NULL;
    *cursor = strchr(piece, separator);
    if (*cursor)
        *(*cursor)++ = '\0';
    return string_trim(piece);
}
