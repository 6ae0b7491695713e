#include "sim/data/events.h"

#include <string.h>

void events_free(EventLog *log)
{
    ARRAY_FREE(log->ring);
    ARRAY_FREE(log->sounds);
}

void events_add(EventLog *log, Event event)
{
    if (log->count == log->ring.count && log->count < EVENTS_KEPT)
        ARRAY_PUSH(log->ring, event);
    else
        log->ring.items[log->count % EVENTS_KEPT] = event;
    log->count++;
    if (log->count - log->oldest > EVENTS_KEPT)
        log->oldest++;
}

void events_truncate(EventLog *log, int64_t count)
{
    log->count = count;
    log->oldest = log->oldest < count ? log->oldest : count;
}

int64_t events_since(const EventLog *log, Tick tick)
{
    int64_t cursor = log->count;
    while (cursor > log->oldest && log->ring.items[(cursor - 1) % EVENTS_KEPT].tick >= tick)
        cursor--;
    return cursor;
}

int64_t events_missed(const EventLog *log, int64_t cursor)
{
    return log->oldest > cursor ? log->oldest - cursor : 0;
}

const Event *events_next(const EventLog *log, int64_t *cursor)
{
    *cursor += events_missed(log, *cursor);
    return *cursor < log->count ? &log->ring.items[(*cursor)++ % EVENTS_KEPT] : NULL;
}

int events_sound(EventLog *log, const char *name)
{
    for (int i = 0; i < log->sounds.count; i++)
        if (strcmp(log->sounds.items[i].text, name) == 0)
            return i;
    SoundName added;
    string_copy(added.text, sizeof added.text, name);
    ARRAY_PUSH(log->sounds, added);
    return log->sounds.count - 1;
}

const char *events_sound_name(const EventLog *log, int sound)
{
    return log->sounds.items[sound].text;
}
