// A config and its brains as `tape` lines, from which another game builds the same. A recording
// carries them, and a host sends them to its guests.
#pragma once

#include "config/config.h"

// What has been told so far. All zero is nothing.
typedef struct CarriedConfig {
    Text settings, brains;
} CarriedConfig;

// Adds the lines that bring it up to date. False if there are none.
bool carried_config_update(CarriedConfig *carried, const Config *config, Text *lines);

void carried_config_free(CarriedConfig *carried);
