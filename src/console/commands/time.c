// The flow of time, and measuring what it costs.
#include <string.h>

#include "console/commands/commands.h"
#include "console/commands/path.h"

enum { LONGEST_WAIT = 86400 };

static void report_tick(Call *call)
{
    cJSON_AddNumberToObject(call->json, "tick", call->world->tick);
}

static bool wait_ticks(Call *call, Tick ticks, void (*finish)(Call *call))
{
    if (ticks > LAST_TICK - call->world->tick)
        return REFUSE(call, "a world's time ends after %d days",
                      LAST_TICK / TICK_RATE / LONGEST_WAIT);
    call->wait = ticks;
    call->finish = finish;
    return true;
}

static bool read_duration(Call *call, Tick *ticks)
{
    float seconds;
    const bool ok =
        call_number(call, "SECONDS", (Range){.low = 0, .high = LONGEST_WAIT, .unit = UNIT_SECONDS},
                    &seconds) &&
        call_done(call);
    *ticks = ticks_in(seconds);
    return ok;
}

static bool run_wait(Call *call)
{
    Tick ticks;
    return read_duration(call, &ticks) && wait_ticks(call, ticks, report_tick);
}

static bool run_step(Call *call)
{
    int ticks = 1;
    if ((call_peek(call) && !call_integer(call, "TICKS", 0, LONGEST_WAIT * TICK_RATE, &ticks)) ||
        !call_done(call) || !wait_ticks(call, ticks, report_tick))
        return false;
    call->game->paused = true;
    return true;
}

static bool run_pause(Call *call)
{
    bool on = call->game->paused;
    if (!call_switch(call, &on) || !call_done(call))
        return false;
    call->game->paused = on;
    cJSON_AddBoolToObject(call->json, "paused", on);
    call_say(call, "%s",
             on ? "paused; `pause` again goes on, and `step` runs one tick" : "going on");
    return true;
}

static bool run_timescale(Call *call)
{
    float scale = call->game->timescale;
    if ((call_peek(call) &&
         !call_number(call, "X", (Range){.low = 0.01, .high = MOST_TIMESCALE}, &scale)) ||
        !call_done(call))
        return false;
    call->game->timescale = scale;
    cJSON_AddItemToObject(call->json, "value", json_float(scale));
    call_say(call, "time runs at %s times its speed", number_text(scale).text);
    return true;
}

static bool parse_clock(char *text, int32_t *clock)
{
    char *mark = strpbrk(text, ":.h");
    double hours;
    double minutes = 0;
    Error error;
    if (mark)
        *mark = '\0';
    const bool ok =
        number_parse(text, (Range){.low = 0, .high = 23, .whole = true}, &hours, &error) &&
        (!mark ||
         (strlen(mark + 1) == 2 &&
          number_parse(mark + 1, (Range){.low = 0, .high = 59, .whole = true}, &minutes, &error)));
    *clock = ok ? (int32_t)hours * HOUR + (int32_t)minutes * MINUTE : 0;
    return ok;
}

// Minecraft's night begins at 19:00, when it is still light here.
static bool parse_time_name(const char *word, int32_t *clock)
{
    static const struct {
        const char *name;
        int32_t clock;
    } times[] = {{"sunrise", DAWN},     {"dawn", DAWN},      {"day", 7 * HOUR},    {"noon", NOON},
                 {"sunset", 19 * HOUR}, {"dusk", 19 * HOUR}, {"night", 21 * HOUR}, {"midnight", 0}};
    for (int i = 0; i < COUNT_OF(times); i++)
        if (name_equal(times[i].name, word)) {
            *clock = times[i].clock;
            return true;
        }
    return false;
}

// Minecraft counts a thousand to the hour, from 06:00. A recording keeps only whole minutes.
static bool parse_minecraft_ticks(const char *word, int32_t *clock)
{
    enum { PER_HOUR = 1000, PER_DAY = 24 * PER_HOUR, START = 6 * HOUR };
    double ticks;
    if (!number_parse(word, (Range){.low = 0, .high = INT32_MAX, .whole = true}, &ticks,
                      &(Error){0}))
        return false;
    const int32_t minutes = (int32_t)ticks % PER_DAY * (HOUR / MINUTE) / PER_HOUR;
    *clock = (START + minutes * MINUTE) % DAY;
    return true;
}

static bool read_time(Call *call, char *word, bool after_set, int32_t *clock)
{
    const bool is_ticks = after_set && !strchr(word, ':');
    return parse_time_name(word, clock) ||
           (is_ticks ? parse_minecraft_ticks(word, clock) : parse_clock(word, clock)) ||
           REFUSE(call,
                  "that is no time of day; the range is 00:00 to 23:59, or day, noon, night or "
                  "midnight, or `set` and Minecraft's ticks, 0 to 24000");
}

static bool run_time(Call *call)
{
    const bool after_set = call_accept(call, "set");
    char *typed = call_peek(call) ? call->words.items[call->next++] : NULL;
    int32_t clock = call->world->time.clock;
    if (after_set && !typed)
        return call_misused(call, "the time is missing");
    if (!call_done(call) || (typed && !read_time(call, value_tidy(typed), after_set, &clock)))
        return false;
    if (typed && !call_order(call, (Order){.type = ORDER_TIME, .clock = clock}))
        return false;
    call_say(call, "%02d:%02d", clock / HOUR, clock % HOUR / MINUTE);
    cJSON_AddStringToObject(call->json, "time", call->text.bytes);
    cJSON_AddNumberToObject(call->json, "day", call->world->time.day + 1);
    return true;
}

static int compare_floats(const void *a, const void *b)
{
    const float first = *(const float *)a;
    const float second = *(const float *)b;
    return (first > second) - (first < second);
}

typedef struct Summary {
    double mean, p99, max;
} Summary;

static Summary summarise(Timings *timings)
{
    if (timings->count == 0)
        return (Summary){0};
    double sum = 0;
    ARRAY_EACH (const float, time, *timings)
        sum += *time;
    qsort(timings->items, (size_t)timings->count, sizeof(float), compare_floats);
    return (Summary){sum / timings->count, timings->items[(int64_t)timings->count * 99 / 100],
                     timings->items[timings->count - 1]};
}

static void report_bench(Call *call)
{
    Game *game = call->game;
    const Summary tick = summarise(&game->tick_times);
    const Summary frame = summarise(&game->frame_times);
    const double cpu = game->tick_cpu_time / max_int(game->tick_times.count, 1);
    game->timing = false;
    cJSON_AddNumberToObject(call->json, "ticks", game->tick_times.count);
    cJSON_AddNumberToObject(call->json, "tick_ms_mean", tick.mean);
    cJSON_AddNumberToObject(call->json, "tick_ms_p99", tick.p99);
    cJSON_AddNumberToObject(call->json, "tick_ms_max", tick.max);
    cJSON_AddNumberToObject(call->json, "tick_cpu_ms_mean", cpu);
    call_say(call,
             "%d ticks: %.3f ms mean, %.3f ms at the 99th percentile, %.3f ms at worst; %.3f ms of "
             "processor time each",
             game->tick_times.count, tick.mean, tick.p99, tick.max, cpu);
    if (frame.mean == 0)
        return;
    cJSON_AddNumberToObject(call->json, "fps", 1000 / frame.mean);
    cJSON_AddNumberToObject(call->json, "frame_ms_p99", frame.p99);
    call_say(call, "%.1f frames a second, %.1f ms at the 99th percentile", 1000 / frame.mean,
             frame.p99);
}

static bool run_bench(Call *call)
{
    if (call_accept(call, "paths"))
        return bench_paths(call);
    if (!call_accept(call, "run"))
        return call_misused(call, "say what to measure");
    Tick ticks;
    if (!read_duration(call, &ticks) || !wait_ticks(call, ticks, report_bench))
        return false;
    call->game->timing = true;
    call->game->tick_cpu_time = 0;
    call->game->tick_times.count = 0;
    call->game->frame_times.count = 0;
    return true;
}

const Command time_commands[] = {
    {"wait", "SECONDS", "Let time pass, even while paused", run_wait, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {"pause", "[on | off]", "Stop time, or let it go on", run_pause, COMPLETES_NOTHING, POWER_WORLD,
     RUNS_ON_HOST_FOR_OPS},
    {"step", "[TICKS]", "Pause, and run that many ticks", run_step, COMPLETES_NOTHING, POWER_WORLD,
     RUNS_ON_HOST_FOR_OPS},
    {"timescale", "[X]", "Slow a window's time down, or speed it up", run_timescale,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"time", "[HH:MM | day | noon | night | midnight | set TICKS]",
     "Show the time of day, or set it", run_time, COMPLETES_NOTHING, POWER_WORLD,
     RUNS_ON_EITHER_FOR_OPS},
    {"bench", "run SECONDS | paths FILE.scen",
     "Time the ticks of a wait, or the queries of a Moving AI scenario", run_bench,
     COMPLETES_NOTHING, POWER_FULL, RUNS_ON_GUEST},
    {0},
};
