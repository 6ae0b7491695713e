// The saves that a window makes without being given a name: every few minutes, on leaving, and on
// the quick save key.
#pragma once

#include "app/session/session.h"

// A save on its way to the disk.
typedef struct SaveTask {
    SaveFolder *saves;
    char *path; // null if there is no task
    Text image;
    SDL_Thread *thread;
    SDL_atomic_t ended;
    Storing result;
    Error error;
} SaveTask;

typedef struct Autosave {
    const Session *session;
    SaveTask task;
    int64_t tried_at; // a value of Game.ticks_run
} Autosave;

// From then on the game saves its world before it leaves it.
void autosave_start(Autosave *autosave, const Session *session);

// Counts the time until the next save from now.
void autosave_postpone(Autosave *autosave);

// Begins a save if one is due, and reports on one that has ended. The disk's part is done on
// another thread, so play has no hitch.
void autosave_poll(Autosave *autosave);

// Waits for a save that is under way. Call it before anything else uses the saves.
void autosave_finish(Autosave *autosave);

// Saves the world where it keeps itself, and waits. Neither the title's world nor a recording's is
// saved, and that is no failure.
bool autosave_now(Autosave *autosave, Error *error);

void autosave_quick_save(Autosave *autosave);
void autosave_quick_load(Autosave *autosave);
