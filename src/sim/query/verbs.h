// The things that the use key can do.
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
    VERB_REPAIR,
    VERB_REARM, // a defence
    VERB_WRITE, // on a sign
    VERB_HEAP,  // raise the ground
    VERB_WEAR,
    VERB_CONSUME,
    VERB_FILL,
    VERB_DRINK,
    VERB_TILL,
    VERB_SOW,
    VERB_WATER,
    VERB_HARVEST,
    VERB_CAST,
    VERB_REEL,
    VERB_BUTCHER,
    VERB_FEED,
    VERB_CLAIM,   // one that was made, and has no owner
    VERB_COMMAND, // give it the next of its orders
    VERB_EXAMINE, // open its panel
    VERB_MEND,
    VERB_PLATE,
    VERB_INSCRIBE, // set the rune in hand in it
    VERB_READ,     // a place's lore
    VERB_WORK,     // any other of its features
    VERB_ABSORB,   // what improves a player for good
    VERB_REVIVE,   // a fallen friend
    VERB_GET_UP,   // from waiting in bed
    VERB_COUNT,
} Verb;

typedef struct Use {
    Verb verb;
    Entity entity; // under the crosshair, or nobody
    Cell cell;
    const char *objection; // why it cannot be done, or what would make it possible; or null
} Use;

static inline Use able(Verb verb)
{
    return (Use){.verb = verb};
}

static inline Use unable(const char *objection)
{
    return (Use){.objection = objection};
}
