// What the use key would do just now. The prompt on the screen and the act are both made from it.
#pragma once

#include "sim/data/world.h"

typedef enum Verb {
    VERB_NONE,
    VERB_TAKE,    // a dropped item
    VERB_PICK,    // a plant
    VERB_RECOVER, // the pack that they died with
    VERB_SWING,   // a door
    VERB_OPEN,    // a chest or a workbench
    VERB_LOAD,    // something to cook, or bait
    VERB_STOKE,
    VERB_COLLECT, // what has been cooked
    VERB_SLEEP,
    VERB_SETTLE, // make a bed theirs
    VERB_LIGHT,  // the beacon
    VERB_BUILD,
    VERB_HEAP, // raise the ground
    VERB_WEAR,
    VERB_CONSUME,
    VERB_FILL,
    VERB_DRINK,
    VERB_COUNT,
} Verb;

typedef struct Use {
    Verb verb;
    Entity entity; // under the crosshair, or nobody
    Cell cell;
    const char
        *objection; // why the verb cannot be done, or what would give the entity one; or null
} Use;

Use use_consider(const World *world, Entity who);
