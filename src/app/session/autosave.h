// The saves that a window or a server makes without being given a name: every few minutes, after a
// guest has come or gone, on leaving, and on the quick save key.
#pragma once

#include "app/session/session.h"
#include "core/thread.h"

// A save on its way to the disk.
typedef struct SaveTask {
    SaveFolder *saves;
    char *path; // null if there is no task
    Text image;
    Thread *thread;
    StoreResult result;
    Error error;
} SaveTask;

typedef struct Autosave {
    const Session *session;
    SaveTask task;
    int64_t tried_at; // a value of Game.ticks_run
    bool failed;      // the last automatic save did, so the next comes soon

    int comings_and_goings; // of guests, that have been noticed
    double guests_due_at;   // by clock_seconds, or 0 if those are saved

    bool abandoned;      // the player would rather lose this world than stay in it:
    int abandoned_world; // a value of Game.loads
} Autosave;

// From then on the game saves its world before it leaves it, and stays if it cannot; and every
// command waits for a save that is under way.
void autosave_start(Autosave *autosave, const Session *session);

// Counts the time until the next save from now.
void autosave_postpone(Autosave *autosave);

// Begins a save. The disk's part is done on another thread, so play does not wait for it.
void autosave_begin(Autosave *autosave);

// Begins one if it is due, and reports on one that has ended.
void autosave_poll(Autosave *autosave);

// Waits for a save that is under way. Call it before anything else uses the saves.
void autosave_finish(Autosave *autosave);

// Saves the world where it keeps itself, and waits. The title's world, a recording's and a host's
// are not saved, and that is no failure.
bool autosave_now(Autosave *autosave, Error *error);

// The same, but for a world that has been abandoned a failure is only announced.
bool autosave_before_leaving(Autosave *autosave, Error *error);

// The same when the game must end whatever happens. A failure goes in the log.
void autosave_at_last(Autosave *autosave);

// Lets this world be left even if it cannot be saved, or takes that back. So does its next save.
void autosave_set_abandoned(Autosave *autosave, bool abandoned);

void autosave_quick_save(Autosave *autosave);

// The path of this world's quick save, to be released with free(). If there is none the player is
// told, and it is null.
char *autosave_find_quick_save(Autosave *autosave);

void autosave_quick_load(Autosave *autosave, const char *path);

// False for a world that is not this game's to keep, such as a scene or a host's.
bool autosave_applies_to(const Session *session);
