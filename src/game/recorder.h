// Writes play down as a console script that plays it again; docs/lab.md has the format. The script
// carries the config and the world that it starts from, and fingerprints along the way.
#pragma once

#include "core/os.h"
#include "game/carried_config.h"
#include "sim/data/order.h"

enum { RECORDING_FORMAT = 3, MAX_RECORDING_MIB = 256 };

// All zero is not recording, and then the notes do nothing.
typedef struct Recorder {
    char *path;
    FileStream file;
    bool streams;    // to the file as it goes, so that a crash leaves its recording
    int64_t written; // bytes
    bool world_is_stale;
    Text lines;           // not yet in the file
    CarriedConfig config; // as the script last had it
    Tick waited_until, checked_at;
    bool failed;
    Error error;
} Recorder;

// A name is in the recordings folder, and anything with a slash is a path. To be released with
// free().
char *recording_path(const char *user_folder, const char *name);

// The same for one to be read, where a file of that name in the working folder comes first.
char *recording_find(const char *user_folder, const char *name);

// True if the text of a file begins as a recording does.
bool is_recording(const Text *text);

// Refuses to replace a file that is not a recording, or that another game is recording to.
bool recorder_start(Recorder *recorder, const char *path, bool streams, const World *world,
                    Error *error);

// Ends the file. False if any of it could not be written.
bool recorder_finish(Recorder *recorder, const World *world, Error *error);

// Call these after an order or a change of config, and before the world is replaced or goes back.
void recorder_note_order(Recorder *recorder, const World *world, const Order *order);
void recorder_note_config(Recorder *recorder, const World *world);
void recorder_note_jump(Recorder *recorder, const World *world);

// Call these before and after each step, the second with the count of the event log before it.
void recorder_before_step(Recorder *recorder, const World *world);
void recorder_after_step(Recorder *recorder, const World *world, int64_t cursor);

// Of where everything that moves is, its state and its wounds. Unlike the hash, it means the same
// in every version.
uint32_t recording_fingerprint(const World *world);

// The next change of state by a creature near a player, or null.
const Event *recording_next_decision(const World *world, int64_t *cursor);
