#include "core/csv.h"

#include <stdlib.h>
#include <string.h>

#include "core/plain_text.h"

static bool is_number(const char *cell)
{
    char *end;
    strtod(cell, &end);
    return !*end && !cell[strspn(cell, "0123456789.e+-")];
}

// Spreadsheets look past leading spaces, and some read the full-width signs too.
static bool starts_formula(const char *cell)
{
    while (*cell) {
        const uint32_t character = plain_text_next(&cell);
        if (character != 0 && character != ' ')
            return character < 0x80 && strchr("=+-@\t\r\n", (int)character);
    }
    return false;
}

void csv_add_cell(Text *text, const char *cell)
{
    // Where the decimal mark is a comma, a semicolon or a tab would begin another cell.
    const char *quote = strpbrk(cell, ",\";\t\r\n") ? "\"" : "";
    text_add(text, quote);
    if (starts_formula(cell) && !is_number(cell))
        text_add(text, "'");
    for (const char *letter = cell; *letter; letter++) {
        if (*letter == '"')
            text_add(text, "\"");
        text_add_bytes(text, letter, 1);
    }
    text_add(text, quote);
}
