#include "sim/data/progress.h"

const char *const deed_names[DEED_COUNT + 1] = {
    "craft",       "build",    "dismantle",    "dig",         "eat",   "drink", "cook",   "settle",
    "sleep",       "wear_out", "light_beacon", "lose_beacon", "win",   "feed",  "tame",   "command",
    "put_to_work", "inscribe", "sow",          "harvest",     "catch", "undo",  "repair", "rest"};

const char *const stage_names[] = {"seeking", "burning", "won", NULL};

#define AS_NAME(NAME, name) #name,
const char *const hint_names[] = {HINTS(AS_NAME) NULL};
