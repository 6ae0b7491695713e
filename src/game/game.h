// One running game: its world, the config layers, its saves, its past, and the flow of time.
//
// Only this layer changes a world, and only it steps one. Whoever is above gives it orders, and
// reads `world`.
#pragma once

#include "game/prediction.h"
#include "game/recorder.h"
#include "game/timeline.h"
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

#define MOST_TIMESCALE 100

typedef enum Change { CHANGE_ORDER, CHANGE_TICK, CHANGE_CONFIG, CHANGE_WORLD } Change;

// Hears of all that another game would need to keep the same world: after each order, tick and
// change of config, and before the world is replaced or goes back. All zero hears nothing.
typedef struct ChangeHook {
    void (*hear)(void *context, Change change, const Order *order);
    void *context;
} ChangeHook;

// What this game is to its world.
typedef enum Seat {
    SEAT_OWNER,  // it runs the world, and is its first player
    SEAT_SERVER, // it runs the world, and its first player stays away
    SEAT_GUEST,  // it has a copy of a host's world; see replica.h
} Seat;

typedef struct Game {
    const World *world; // it keeps its address through loads and rewinds
    World *writable;    // the same, for this layer alone
    Seat seat;
    PlayerNumber own; // who is at its keys and console
    Prediction prediction;
    ChangeHook on_change;
    Layers layers;
    bool insists; // what has been `set` holds even in a recording

    SaveFolder saves;
    char *own_save; // where this world saves itself, or null until that is decided
    bool borrowed;  // the world is a recording's, so it does not save itself
    LeavingHook before_leaving;
    int loads;            // counts the times that the world has been replaced
    int rewinds;          // that it has gone back
    int reconfigurations; // and that it has been given another config

    Timeline timeline;
    Ghosts ghosts;
    Watchdog watchdog;
    Recorder recorder;
    Playback playback;
    StepHook after_step;
    int64_t event_cursor; // for one reader of the log, kept right through loads and rewinds

    bool has_been_played; // by an order, a tick or a load; until then there is nothing to save
    int64_t ticks_run;
    int64_t ticks_idled; // that a guest has spent waiting for a host that is paused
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

// The player at this game's keys and console. Only a server's is ever away.
static inline Entity game_player(const Game *game)
{
    return player_numbered(game->world, game->own);
}

// Takes the first player out of the world, and of any that follows.
void game_serve(Game *game);

// What `wait` counts.
static inline int64_t game_clock(const Game *game)
{
    return game->ticks_run + game->ticks_idled;
}

static inline void game_tell(const Game *game, Change change, const Order *order)
{
    if (game->on_change.hear)
        game->on_change.hear(game->on_change.context, change, order);
}

// Applies an order, and keeps it for rewinding and in any recording. That gives up whatever a
// rewind undid, unless, like a change of config, it only sets a creature's number. `spawned` may be
// null.
bool game_order(Game *game, const Order *order, Entities *spawned, Error *error);

// An order from this game's own player, by a key or a click. A guest's is predicted, and happens
// once the host has had it.
bool game_act(Game *game, Order order, Error *error);

// What game_order does once it has found that it may. A guest does so with its host's orders.
bool game_obey(Game *game, const Order *order, Entities *spawned, Error *error);

// Runs one tick of the world. Unless it is replaying, that gives up whatever a rewind undid.
void game_step(Game *game);

// Gives up whatever a rewind undid.
void game_take_over(Game *game);

// Call it before leaving the world for another, or for good. False if it could not be saved.
bool game_prepare_to_leave(Game *game, Error *error);

// Takes over another world, which then lies at the old one's address, and its layers.
void game_replace(Game *game, World *world, Layers layers);

// The same, as the guest who is that player.
void game_replace_as_guest(Game *game, World *world, Layers layers, PlayerNumber own);

// Takes out those who were playing over a network when the world was saved.
void game_dismiss_guests(Game *game);

// Replaces the world with the one in a save, without its guests. Going back to one that the player
// named starts a new automatic save, so that the play since is kept too.
bool game_load(Game *game, const char *path, Text *warnings, Error *error);

// Puts a guest's prediction into the world to be drawn, or takes it out again. Returns whether it
// was there. For any other game it does nothing.
bool game_show_prediction(Game *game, bool is_shown);

// Takes over a config that was built from the layers as they now are.
Misfits game_reconfigure(Game *game, Config *config);

// The same, with a line in `changes` for each value that differs, and a warning if anything is
// stuck.
void game_adopt(Game *game, Config *config, Report *report, Text *changes);

// Sets a key for this run or, with a null value, takes that back. The report says why not. A guest
// can set only what is personal.
bool game_set(Game *game, const char *key, const char *value, Report *report);

// Rereads the config files and applies what the strictness allows, adding a line to `changes` for
// each value that changed. False if any file has an error.
bool game_reload(Game *game, Strictness strictness, Report *report, Text *changes);
