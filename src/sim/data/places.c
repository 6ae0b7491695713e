#include "sim/data/places.h"

const char *const knowledge_names[] = {"unknown", "seen", "found", NULL};
