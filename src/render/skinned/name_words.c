#include "render/skinned/name_words.h"

#include <string.h>

#include "core/text.h"

static bool is_letter(char c)
{
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

// Between a letter and what is none, or where a capital follows a small letter.
static bool is_word_edge(const char *name, const char *at)
{
    return at == name || !is_letter(at[-1]) || !is_letter(*at) ||
           (at[-1] == lower_case(at[-1]) && *at != lower_case(*at));
}

// Where the word ends, if the name has it at that place; or null.
static const char *end_of_word(const char *at, const char *word)
{
    for (; *word; word++) {
        if (*word == ' ')
            at += *at && !is_letter(*at);
        else if (lower_case(*at++) != *word)
            return NULL;
    }
    return at;
}

// How many letters and digits it has, leaving out its prefix if `word` comes after that.
static int length_from(const char *name, const char *word)
{
    int length = 0;
    for (const char *at = name; *at; at++)
        length = at < word && strchr("|.:/", *at) ? 0 : length + (is_letter(*at) || is_digit(*at));
    return length;
}

const char *name_words_find(const char *name, const char *word)
{
    for (const char *at = name; *at; at++) {
        const char *end = is_word_edge(name, at) ? end_of_word(at, word) : NULL;
        if (end && is_word_edge(name, end))
            return at;
    }
    return NULL;
}

int name_words_beside(const char *name, const char *word)
{
    const char *at = name_words_find(name, word);
    return at ? length_from(name, at) - length_from(word, word) : -1;
}
