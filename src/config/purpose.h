// What a building is for.
#pragma once

// clang-format off
#define PURPOSES(X) \
    X(NONE, none) X(DOOR, door) X(FIRE, fire) X(FURNACE, furnace) X(WORKBENCH, workbench) X(BED, bed) \
    X(CHEST, chest) X(TRAP, trap) X(PACK, pack) X(BEACON, beacon) X(PLOT, plot) X(SIGN, sign) \
    X(DEFENCE, defence)
// clang-format on

#define AS_ENUM(NAME, name) PURPOSE_##NAME,
typedef enum Purpose { PURPOSES(AS_ENUM) PURPOSE_COUNT } Purpose;
#undef AS_ENUM
