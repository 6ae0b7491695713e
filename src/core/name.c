#include "core/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/maths.h"
#include "core/text.h"

enum { LONGEST_COMPARED = 2 * NAME_SIZE };

static inline bool is_separator(char c)
{
    return c == '_' || c == '-' || c == ' ';
}

bool name_equal(const char *a, const char *b)
{
    for (;; a++, b++) {
        if (*a != *b) {
            while (is_separator(*a))
                a++;
            while (is_separator(*b))
                b++;
            if (lower_case(*a) != lower_case(*b))
                return false;
        }
        if (!*a)
            return true;
    }
}

uint32_t name_hash(const char *name)
{
    uint32_t hash = 2166136261U; // FNV-1a
    for (; *name; name++)
        if (!is_separator(*name))
            hash = (hash ^ (unsigned char)lower_case(*name)) * 16777619U;
    return hash;
}

int name_index(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (name_equal(names[i], name))
            return i;
    return -1;
}

bool name_store(char stored[NAME_SIZE], const char *name)
{
    memset(stored, 0, NAME_SIZE);
    if (!string_copy(stored, NAME_SIZE, name))
        return false;
    bool has_letter = false;
    for (char *c = stored; *c; c++) {
        *c = (char)(is_separator(*c) ? '_' : lower_case(*c));
        const bool letter = (*c >= 'a' && *c <= 'z') || (unsigned char)*c >= 0x80;
        if (!letter && !is_digit(*c) && *c != '_')
            return false;
        has_letter |= letter;
    }
    return has_letter;
}

// Copies a name in lower case and without separators, and returns its length.
static int normalise(char out[LONGEST_COMPARED + 1], const char *name)
{
    int length = 0;
    for (; *name && length < LONGEST_COMPARED; name++)
        if (!is_separator(*name))
            out[length++] = lower_case(*name);
    out[length] = '\0';
    return length;
}

// Insertions, deletions, substitutions and swaps of neighbours each count as one edit.
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] =
                min_int(min_int(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    char typed[LONGEST_COMPARED + 1];
    char offered[LONGEST_COMPARED + 1];
    const int typed_length = normalise(typed, suggestion->typed);
    const int offered_length = normalise(offered, candidate);
    const int near = 1 + typed_length / 4;
    int distance = abs(typed_length - offered_length); // at the least
    if (distance <= near)
        distance = edit_distance(typed, typed_length, offered, offered_length);
    if (typed_length >= 3 && offered_length >= 3 &&
        (strstr(offered, typed) || strstr(typed, offered)))
        distance = min_int(distance, near);
    if (distance > near || (suggestion->hint[0] && distance >= suggestion->distance))
        return;
    suggestion->distance = distance;
    snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean %.*s?", LONGEST_COMPARED,
             candidate);
}

void name_print_spaced(const char *name, Text *text)
{
    for (; *name; name++)
        text_add_bytes(text, *name == '_' ? " " : name, 1);
}
