// The weather as it is seen and heard: amounts that fade from one spell to the next, and lightning.
// It all follows from the tick, so the picture and the sound agree without knowing of each other.
#pragma once

#include "sim/read_world.h"

#define WEATHER_FADE_TIME 8.0f

// Each from 0 to 1.
typedef struct Conditions {
    float overcast, rain, fog, gale;
} Conditions;

static inline Conditions conditions_of(const World *world)
{
    static const Conditions table[WEATHER_COUNT] = {
        [WEATHER_RAIN] = {.overcast = 1, .rain = 0.55f},
        [WEATHER_FOG] = {.overcast = 1, .fog = 1},
        [WEATHER_STORM] = {.overcast = 1, .rain = 1, .gale = 1}};
    const Conditions from = table[world->weather.before];
    const Conditions to = table[world->weather.now];
    const float share =
        smooth_step(0, WEATHER_FADE_TIME, seconds_since(world, world->weather.since));
    const float overcast = mix(from.overcast, to.overcast, share);
    // Rain waits for the clouds.
    return (Conditions){.overcast = overcast,
                        .rain = overcast * mix(from.rain, to.rain, share),
                        .fog = mix(from.fog, to.fog, share),
                        .gale = mix(from.gale, to.gale, share)};
}

// Both ticks are NEVER if there is none.
typedef struct Lightning {
    Tick flash_at, thunder_at;
    float bearing;
    float nearness; // from 0 to 1
} Lightning;

// The strike of the present period, which may be yet to come. With one to a period, early in it, no
// two flashes are close enough to strobe, and the thunder comes before the period is over.
static inline Lightning lightning_of(const World *world)
{
    const Tick period = 11 * TICK_RATE;
    const Tick start = world->tick - world->tick % period;
    Random random = random_stream(world->seed, (uint64_t)start);
    const Tick flash_at = start + ticks_in(random_between(&random, 0, 7));
    const float nearness = random_unit(&random);
    if (world->weather.now != WEATHER_STORM ||
        flash_at < world->weather.since + ticks_in(WEATHER_FADE_TIME / 2))
        return (Lightning){.flash_at = NEVER, .thunder_at = NEVER};
    return (Lightning){.flash_at = flash_at,
                       .thunder_at = flash_at + ticks_in(mix(2.8f, 0.5f, nearness)),
                       .bearing = random_between(&random, 0, 360),
                       .nearness = nearness};
}
