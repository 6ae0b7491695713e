// The little that a list of saves says of each, read without making its world.
#pragma once

#include "core/field.h"

// All zero is a save of which nothing could be read.
typedef struct SaveSummary {
    bool is_read;
    int day, clock; // as in the world's time
    char mode[NAME_SIZE], difficulty[NAME_SIZE];
} SaveSummary;

// A very large save is not read, as a menu cannot wait for it.
SaveSummary save_summarise(const char *path);
