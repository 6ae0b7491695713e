#include "config/plurals.h"

#include <string.h>

KindId plural_find_kind(const Config *config, const char *word, uint32_t roles)
{
    // The plain ending is first, so that `axes` are not taken for a mod's `ax`.
    static const struct {
        const char *plural, *singular;
    } endings[] = {{"s", ""},      {"es", ""},      {"ies", "y"},     {"ves", "f"},   {"ves", "fe"},
                   {"men", "man"}, {"ice", "ouse"}, {"eese", "oose"}, {"oxen", "ox"}, {"i", "us"}};
    const size_t length = strlen(word);
    KindId kind = NO_SECTION;
    for (int i = 0; i < COUNT_OF(endings) && kind == NO_SECTION; i++) {
        const size_t ending = strlen(endings[i].plural);
        if (length < ending || !name_equal(word + length - ending, endings[i].plural))
            continue;
        Text singular = {0};
        text_format(&singular, "%.*s%s", (int)(length - ending), word, endings[i].singular);
        kind = config_find_kind(config, text_string(&singular), roles);
        text_free(&singular);
    }
    return kind;
}
