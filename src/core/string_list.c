#include "core/string_list.h"

#include <string.h>

#include "core/name.h"
#include "core/text.h"

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->items[i]);
    ARRAY_FREE(*strings);
}

Strings strings_clone(const Strings *strings)
{
    Strings clone = {0};
    for (int i = 0; i < strings->count; i++)
        ARRAY_PUSH(clone, string_clone(strings->items[i]));
    return clone;
}

bool strings_have_name(const Strings *strings, const char *name)
{
    for (int i = 0; i < strings->count; i++)
        if (name_equal(strings->items[i], name))
            return true;
    return false;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count > 1)
        qsort(strings->items, (size_t)strings->count, sizeof(char *), compare_strings);
}
