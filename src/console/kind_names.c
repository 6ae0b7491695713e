#include "console/kind_names.h"

#include "config/plurals.h"

#include <string.h>

const char *kind_without_prefix(const char *word)
{
    static const char prefix[] = "minecraft:";
    char start[sizeof prefix];
    string_copy(start, sizeof start, word);
    return name_equal(start, prefix) ? word + strlen(start) : word;
}

KindId kind_typed(const Config *config, const char *word, uint32_t roles)
{
    const char *name = kind_without_prefix(word);
    const KindId exact = config_find(config, name);
    return exact != NO_SECTION ? exact : plural_find_kind(config, name, roles);
}
