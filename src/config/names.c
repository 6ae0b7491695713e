#include "config/names.h"

#include <string.h>

#include "core/text.h"

Names names_clone(const Names *names)
{
#define AS_ROW(NAME, text) {text},
    static const StoredName fixed[] = {FIXED_STATES(AS_ROW)};
    Names clone = {0};
    for (int i = 0; i < (names ? names->count : FIXED_STATE_COUNT); i++)
        ARRAY_PUSH(clone, names ? names->items[i] : fixed[i]);
    return clone;
}

NameId names_add(Names *names, const char *name)
{
    for (NameId id = 0; id < names->count; id++)
        if (strcmp(names->items[id].text, name) == 0)
            return id;
    StoredName added = {0};
    if (names->count == MAX_NAMES || !string_copy(added.text, sizeof added.text, name))
        return NO_NAME;
    ARRAY_PUSH(*names, added);
    return names->count - 1;
}
