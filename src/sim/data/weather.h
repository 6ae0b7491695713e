// The sky over a world.
#pragma once

#include <stdbool.h>

#include "sim/data/tick.h"

typedef enum Weather {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_FOG,
    WEATHER_STORM,
    WEATHER_COUNT
} Weather;

// Null-terminated.
extern const char *const weather_names[];

// One spell of it. The simulation heeds only `now`; the picture and the sound fade from `before`.
typedef struct WeatherSpell {
    Weather now, before;
    Tick since;
    Tick until; // or 0 if that has yet to be drawn
} WeatherSpell;

static inline bool is_wet(Weather weather)
{
    return weather == WEATHER_RAIN || weather == WEATHER_STORM;
}
