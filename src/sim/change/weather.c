#include "sim/change/weather.h"

#include "sim/change/dormancy.h"

// A stream apart, so that the weather disturbs no other draw.
static Random stream_of(const World *world)
{
    return random_stream(~world->seed, (uint32_t)world->tick);
}

static void draw_end(World *world)
{
    const WorldSettings *settings = config_world(world->config);
    const float usual =
        world->weather.now == WEATHER_CLEAR ? settings->clear_time : settings->weather_time;
    Random random = stream_of(world);
    world->weather.until =
        min_int(world->tick + 1 + ticks_in(usual * random_between(&random, 0.7f, 1.3f)), LAST_TICK);
}

void weather_begin(World *world, Weather weather)
{
    if (weather != world->weather.now)
        world->weather =
            (WeatherSpell){.now = weather, .before = world->weather.now, .since = world->tick};
    draw_end(world);
    dormancy_reconsider(world);
}

// The siege and the dawn after it are there to be seen.
static bool is_beacon_night(const World *world)
{
    const float morning = 180;
    return world->progress.stage == STAGE_BURNING ||
           (world->progress.stage == STAGE_WON &&
            seconds_since(world, world->progress.won_at) < morning);
}

// Each foul spell is followed by a clear one.
void weather_advance(World *world)
{
    static const Weather odds[] = {WEATHER_RAIN, WEATHER_RAIN, WEATHER_FOG, WEATHER_FOG,
                                   WEATHER_STORM};
    if (world->weather.until == 0)
        draw_end(world);
    if (is_beacon_night(world)) {
        if (world->weather.now != WEATHER_CLEAR)
            weather_begin(world, WEATHER_CLEAR);
        return;
    }
    if (world->tick < world->weather.until || config_world(world->config)->weather_time == 0)
        return;
    Random random = stream_of(world);
    random_next(&random);
    weather_begin(world, world->weather.now == WEATHER_CLEAR
                             ? odds[random_below(&random, COUNT_OF(odds))]
                             : WEATHER_CLEAR);
}
