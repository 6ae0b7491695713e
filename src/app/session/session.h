// A game played in real time: when its ticks and console lines run, and whether the player, a
// recording or a replay is in charge.
#pragma once

#include "app/launch/script.h"
#include "app/session/announcer.h"
#include "ui/hud/debug_overlay.h"

typedef struct Session {
    Game *game;
    Console *console;
    Announcer *announcer;

    bool at_title;  // where the world is only a backdrop
    bool in_menu;   // which holds time still, except behind the title and in a shared world
    bool is_frozen; // by photo mode, likewise

    Script script;
    bool has_script;
    Script showcase; // that was opened from the title screen
    char showcase_path[MAX_LINE];
    int showcase_loads; // a value of Game.loads: it is for that world alone
    Job typed;          // the player's line that is running
    bool typed_is_busy;
    Strings queued; // their lines that wait for it, oldest first

    uint32_t pressed;      // a bit for each Action that has a button down
    int loads_seen;        // a value of Game.loads
    bool was_watching;     // when commands last ran
    bool waits_for_player; // time stands after a rewind or a recording, until they move

    bool has_won; // since session_take_win was last called
    int won_in;   // a value of session_jumps

    int64_t chat_cursor; // of what has been announced

    double owed; // seconds of the world's time that are due but do not yet make a tick
    Pace pace;
} Session;

// Opens the script that the options name or, with no window, standard input. Call session_free even
// if it fails.
bool session_start(Session *session, Console *console, Announcer *announcer, const Options *options,
                   Error *error);
void session_free(Session *session);

// Runs a showcase as far as the first time that it lets time run; its waits till then pass at once.
// False, and the player has been told, if it did not come to have a scene.
bool session_open_showcase(Session *session, const char *path, Meter meter);

// Ends the showcase's script, and that of --exec unless it is standard input.
void session_stop_scripts(Session *session);

// Has a line run as if it were typed, after any that are waiting.
void session_submit(Session *session, const char *line);

// For a guest, whose host has the config of the world.
void session_ask_host_to_set(Session *session, const char *key, const char *value);

// Forgets the lines that were typed for a world that is now being left, such as those behind a
// `wait`.
void session_forget_typed(Session *session);

// Runs the ticks and the lines that are due. Returns how much of the world's time has passed.
// Until the next call, a guest's prediction is shown.
float session_advance(Session *session, float real_seconds);

bool session_time_flows(const Session *session);

// Changes whenever the world is replaced or goes back.
int session_jumps(const Session *session);

// True, once, after the player has won by their own play: not by a load, a replay or a recording.
bool session_take_win(Session *session);

// How far a picture should be behind the world, as a share of a tick.
float session_lag(const Session *session);

// True while the player's inputs come from a recording.
bool session_is_playing_back(const Session *session);

// True while they come from there, or from before a rewind, and not from the window.
bool session_is_watching(const Session *session);

// Gives the world an order from the player, unless they are only watching.
void session_order(Session *session, Order order);

// Passes on what the player says or points at, under their name. It never goes by the console, so
// it stays text.
void session_say(Session *session, ChatLine line);

// The same for the place under their crosshair or, once they have fallen, where they lie.
void session_ping(Session *session);

// Whether the player in the world holds an action, and the order that makes it so.
bool session_is_holding(const Session *session, Action action);
void session_hold(Session *session, Action action, bool held);

// Ends a recording early, and leaves time standing.
void session_stop_playback(Session *session);

// Ends a replay or a recording where it is, and lets time run with the player in charge.
void session_take_over(Session *session);

// The player has done something. After a rewind, or once a recording is over, that takes over.
void session_wake(Session *session);

// Pauses, or else goes on. Going on after a rewind replays what it undid. A guest can only ask its
// host for this and the next.
void session_toggle_pause(Session *session);

void session_set_timescale(Session *session, float timescale);

// Goes towards a moment for as long as a frame can spare, and pauses. True once it can get no
// nearer.
bool session_seek(Session *session, Tick tick);

// Writes the past, as far as a rewind can reach, as a recording under the first free name.
void session_record_past(Session *session);
