// The roles of config sections, and sets of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What a section is. The built-in roots name their role, and every other section inherits one.
typedef enum Role {
    ROLE_NONE,
    ROLE_PLAYER,
    ROLE_CREATURE,
    ROLE_PROP,
    ROLE_BUILDING,
    ROLE_ITEM,
    ROLE_TOOL,
    ROLE_HIT,
    ROLE_WORLD,
    ROLE_DIFFICULTY,
    ROLE_QUEST,
    ROLE_VIDEO,
    ROLE_AUDIO,
    ROLE_KEYS,
    ROLE_MOVE,
    ROLE_ASSAULT,
    ROLE_WAVE,
    ROLE_REGION,
    ROLE_PLACE,
    ROLE_HINT,
    ROLE_COUNT,
} Role;

// Sets of roles.
enum {
    FOR_PLAYER = 1 << ROLE_PLAYER,
    FOR_CREATURES = 1 << ROLE_CREATURE,
    FOR_PROPS = 1 << ROLE_PROP,
    FOR_BUILDINGS = 1 << ROLE_BUILDING,
    FOR_FIXTURES = FOR_PROPS | FOR_BUILDINGS,
    FOR_TOOLS = 1 << ROLE_TOOL,
    FOR_ITEMS = 1 << ROLE_ITEM | FOR_TOOLS,
    FOR_CARRIED = FOR_ITEMS | FOR_BUILDINGS,
    FOR_CRAFTED = FOR_CARRIED | FOR_CREATURES,
    FOR_MOVERS = FOR_CREATURES | FOR_PLAYER,
    FOR_MOVES = 1 << ROLE_MOVE,
    FOR_KINDS = FOR_MOVERS | FOR_FIXTURES | FOR_ITEMS | FOR_MOVES,
    FOR_EXTENDED = (FOR_KINDS & ~FOR_PLAYER) | 1 << ROLE_HIT | 1 << ROLE_ASSAULT | 1 << ROLE_WAVE |
                   1 << ROLE_REGION | 1 << ROLE_PLACE | 1 << ROLE_HINT,
    FOR_ANY_ROLE = ((1 << ROLE_COUNT) - 1) & ~(1 << ROLE_NONE),
};

static inline bool role_in(Role role, uint32_t roles)
{
    return roles >> role & 1U;
}
