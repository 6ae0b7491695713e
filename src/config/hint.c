#include "config/hint.h"

#define AS_NAME(NAME, name) #name,
const char *const hint_condition_names[] = {HINT_SITUATIONS(AS_NAME) HINT_DEEDS(AS_NAME) NULL};
