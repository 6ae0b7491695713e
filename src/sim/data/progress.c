#include "sim/data/progress.h"

#define AS_NAME(NAME, name) #name,
const char *const deed_names[] = {DEEDS(AS_NAME) NULL};

const char *const stage_names[] = {"seeking", "burning", "won", NULL};
const char *const assault_stage_names[] = {"none", "due",  "announced", "under_way",
                                           "won",  "lost", NULL};

_Static_assert((int)DEED_COUNT <= WIDEST_SET, "a player could not remember every deed");
