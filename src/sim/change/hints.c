#include "sim/change/hints.h"

#include <string.h>

#include "sim/query/hints.h"

typedef ARRAY(int) Sections;

// In the order of their names, as their indices must not decide which entry each has in a log.
static void add_in_order(Sections *sections, const Config *config, int section)
{
    int at = sections->count;
    ARRAY_PUSH(*sections, section);
    for (; at > 0 &&
           strcmp(config_name(config, sections->items[at - 1]), config_name(config, section)) > 0;
         at--)
        sections->items[at] = sections->items[at - 1];
    sections->items[at] = section;
}

static void mark_done(const Config *config, HintLog *log, int section)
{
    const int entry = hint_log_enter(log, section);
    if (entry < 0)
        return;
    log->marks[entry] = HINT_IS_DONE;
    const NameList *implies = &hints_settings(config, section)->implies;
    for (int i = 0; i < implies->count; i++) {
        const int implied = config_find(config, implies->entries[i].name);
        const int its = hints_settings(config, implied) ? hint_log_enter(log, implied) : -1;
        if (its >= 0)
            log->marks[its] = HINT_IS_DONE;
    }
}

void hints_note_progress(World *world, Entity who)
{
    if (!hints_are_given(world))
        return;
    HintLog *log = GET(world, HintLog, who);
    Sections done = {0};
    for (int section = 0; section < world->config->sections.count; section++) {
        const HintSettings *hint = hints_settings(world->config, section);
        if (hint && hint_log_mark(log, section) != HINT_IS_DONE &&
            hints_is_fulfilled(world, who, hint))
            add_in_order(&done, world->config, section);
    }
    ARRAY_EACH (const int, section, done)
        mark_done(world->config, log, *section);
    ARRAY_FREE(done);
}

static void wear_down_delays(World *world, Entity who, float seconds)
{
    HintLog *log = GET(world, HintLog, who);
    Sections waiting = {0};
    for (int section = 0; section < world->config->sections.count; section++) {
        const HintSettings *hint = hints_settings(world->config, section);
        if (hint && hint->delay > 0 && hint_log_mark(log, section) == HINT_IS_OPEN &&
            hints_is_due(world, who, hint))
            add_in_order(&waiting, world->config, section);
    }
    ARRAY_EACH (const int, section, waiting) {
        const HintSettings *hint = hints_settings(world->config, *section);
        const int entry = hint_log_enter(log, *section);
        if (entry >= 0 && log->seconds[entry] < hint->delay)
            log->seconds[entry] = hints_any_holds(world, who, hint, &hint->sooner_when)
                                      ? hint->delay
                                      : min_float(log->seconds[entry] + seconds, hint->delay);
    }
    ARRAY_FREE(waiting);
}

// The dead see no hint, so none is used up.
void hints_advance(World *world, Entity who, float seconds)
{
    if (!hints_are_given(world))
        return;
    hints_note_progress(world, who);
    wear_down_delays(world, who, seconds);
    HintLog *log = GET(world, HintLog, who);
    const int shown = is_alive(world, who) ? hints_current(world, who) : NO_SECTION;
    const HintSettings *hint = hints_settings(world->config, shown);
    const int entry = hint && hint->shown_for > 0 ? hint_log_enter(log, shown) : -1;
    if (entry < 0)
        return;
    log->seconds[entry] += seconds;
    if (log->seconds[entry] >= hint->delay + hint->shown_for)
        mark_done(world->config, log, shown);
}

void hints_skip(World *world, Entity who)
{
    HintLog *log = GET(world, HintLog, who);
    const int hint = hints_current(world, who);
    const int entry = hint == NO_SECTION ? -1 : hint_log_enter(log, hint);
    if (entry >= 0)
        log->marks[entry] = HINT_IS_SKIPPED;
    for (int i = 0; hint == NO_SECTION && i < MOST_LOGGED_HINTS; i++)
        if (log->marks[i] == HINT_IS_SKIPPED)
            log->marks[i] = HINT_IS_OPEN;
}
