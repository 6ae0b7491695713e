#include "sim/data/weather.h"

#include <stddef.h>

const char *const weather_names[] = {"clear", "rain", "fog", "storm", NULL};
