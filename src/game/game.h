// One running game: its world, the config layers, its saves, its past, and the flow of time.
//
// Only this layer changes a world, and only it steps one. Whoever is above gives it orders, and
// reads `world`.
#pragma once

#include "game/journal.h"
#include "game/recorder.h"
#include "lab/ghosts.h"
#include "lab/watchdog.h"
#include "save/save_folder.h"
#include "sim/change/relocate.h"
#include "sim/query/selection.h"

typedef ARRAY(float) Timings;

// A recording that is being played.
typedef struct Playback {
    Layer settings;
    LayerList brains; // as far as they have been read
    Text data;
    int rules;      // the RULES_VERSION that it was made under
    Tick agreed_at; // when its fingerprint last matched
    bool diverged;
} Playback;

// Saves the world that is about to be left. If that fails, the world stays. All zero saves nothing.
typedef struct LeavingHook {
    bool (*save)(void *context, Error *error);
    void *context;
} LeavingHook;

// Is run after each tick. All zero does nothing.
typedef struct StepHook {
    void (*run)(void *context);
    void *context;
} StepHook;

typedef struct Game {
    const World *world; // it keeps its address through loads and rewinds
    World *writable;    // the same, for this layer alone
    Layers layers;
    bool insists; // what has been `set` holds even in a recording

    SaveFolder saves;
    char *own_save; // where this world saves itself, or null until that is decided
    bool borrowed;  // the world is a recording's, so it does not save itself
    LeavingHook before_leaving;
    int loads;            // counts the times that the world has been replaced
    int rewinds;          // that it has gone back
    int reconfigurations; // and that it has been given another config

    Journal journal;
    Ghosts ghosts;
    Watchdog watchdog;
    Recorder recorder;
    Playback playback;
    StepHook after_step;
    int64_t event_cursor; // for one reader of the log, kept right through loads and rewinds

    bool has_been_played; // by an order, a tick or a load; until then there is nothing to save
    int64_t ticks_run;
    float timescale;
    bool paused;
    bool replaying; // what a rewind undid

    // Milliseconds, collected while `timing`.
    bool timing;
    Timings tick_times, frame_times; // on the wall
    double tick_cpu_time;            // of all the ticks, over all threads
} Game;

// Takes over all three. The layers are those that the world's config was built from.
Game *game_new(World *world, Layers layers, SaveFolder saves);
void game_free(Game *game);

// The player at this game's keys and console.
static inline Entity game_player(const Game *game)
{
    return player_numbered(game->world, FIRST_PLAYER);
}

// Applies an order, and keeps it for rewinding and in any recording. That gives up whatever a
// rewind undid, unless, like a change of config, it only sets a creature's number. `spawned` may be
// null.
bool game_order(Game *game, const Order *order, Entities *spawned, Error *error);

// Runs one tick of the world. Unless it is replaying, that gives up whatever a rewind undid.
void game_step(Game *game);

// Gives up whatever a rewind undid.
void game_take_over(Game *game);

// Call it before leaving the world for another, or for good. False if it could not be saved.
bool game_prepare_to_leave(Game *game, Error *error);

// Takes over another world, which then lies at the old one's address, and its layers.
void game_replace(Game *game, World *world, Layers layers);

// Replaces the world with the one in a save. Going back to one that the player named starts a new
// automatic save, so that the play since is kept too.
bool game_load(Game *game, const char *path, Text *warnings, Error *error);

// Takes over a config that was built from the layers as they now are.
Misfits game_reconfigure(Game *game, Config *config);

// The same, with a line in `changes` for each value that differs, and a warning if anything is
// stuck.
void game_adopt(Game *game, Config *config, Report *report, Text *changes);

// Sets a key for this run or, with a null value, takes that back. The report says why not.
bool game_set(Game *game, const char *key, const char *value, Report *report);

// Rereads the config files and applies what the strictness allows, adding a line to `changes` for
// each value that changed. False if any file has an error.
bool game_reload(Game *game, Strictness strictness, Report *report, Text *changes);
