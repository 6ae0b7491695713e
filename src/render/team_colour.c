#include "render/team_colour.h"

#include <string.h>

#include "core/memory.h"
#include "core/random.h"

uint32_t team_colour(const char *name)
{
    static const struct {
        const char *name;
        uint32_t colour;
    } colours[] = {{"red", 0xFF5040},    {"blue", 0x5890FF},   {"green", 0x58E058},
                   {"yellow", 0xFFE040}, {"purple", 0xB060FF}, {"cyan", 0x48E8F0},
                   {"orange", 0xFF9830}, {"pink", 0xFF88D0},   {"white", 0xFFFFFF},
                   {"black", 0x505058}};
    enum { VIVID = 8 };
    for (int i = 0; i < COUNT_OF(colours); i++)
        if (strstr(name, colours[i].name))
            return colours[i].colour;
    // Names that differ only in their last letter, such as `a` and `b`, get neighbours in the list.
    const size_t stem = strlen(name) - 1;
    return colours[(hash_bytes(0, name, stem) + (unsigned char)name[stem]) % VIVID].colour;
}
