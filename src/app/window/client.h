// The game in a window: everything that its loop, its input and its picture share.
#pragma once

#include "app/launch.h"
#include "app/panels/menu_state.h"
#include "app/script.h"
#include "audio/soundscape.h"
#include "platform/buttons.h"
#include "platform/gamepad.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "sim/read_player.h"
#include "ui/hud.h"
#include "ui/notices.h"
#include "ui/overlay.h"
#include "ui/pack_screen.h"
#include "ui/terminal.h"

// Which map of inputs is switched on. The cursor is locked only in play.
typedef enum InputMap { INPUT_PLAY, INPUT_SCREEN, INPUT_CONSOLE, INPUT_MENU } InputMap;

typedef enum Screen { SCREEN_NONE, SCREEN_PACK, SCREEN_MAP, SCREEN_LAB, SCREEN_ENDING } Screen;

typedef struct Input {
    InputMap map;
    InputMap behind_console;
    Screen screen;
    Gamepad pad;
    Vec2 turn;               // degrees to the right and down, so far in this frame
    bool shifted;            // as of the event being handled
    bool down[BUTTON_COUNT]; // buttons that have pressed an action
    bool swallow_text;       // the console's key must not type
    bool swallow_motion;     // locking the cursor reports one jump
} Input;

typedef struct ConfigWatch {
    uint64_t applied, seen; // stamps of the files
    double next_look;
} ConfigWatch;

// A camera that keeps an entity in the middle of the picture, with no HUD over it.
typedef struct Tripod {
    Entity subject; // nobody while the view is the player's
    float distance, yaw, pitch;
} Tripod;

typedef struct LabPanel {
    Gui gui;
    uint32_t pinned; // an id, since a handle does not outlast a rewind
    int first_slider;
    bool seeking;
    Tick sought;
    bool flying;
    Camera camera;
    uint32_t steering; // a bit for each Action that is held for the camera
    int alarms_seen;

} LabPanel;

// A save on its way to the disk.
typedef struct Saving {
    SDL_Thread *thread;
    SDL_atomic_t ended;
    SaveFolder *saves;
    char *path; // null if there is none
    Text image;
    Storing result;
    Error error;
    int64_t began_at; // a value of Console.ticks_run
} Saving;

typedef struct Client {
    const Launch *launch;
    Game *game;
    Console *console;
    Window window;
    Renderer renderer;
    Canvas canvas;
    Soundscape sound;
    Terminal terminal;
    Menu menu;
    bool at_title; // where the world is only a backdrop
    bool has_played;
    Tripod tripod;
    double metered_at; // when progress was last drawn
    Notices notices;
    Hud hud;
    PackScreen pack;
    LabPanel lab;
    bool was_watching, waits_for_player; // after a rewind or a recording
    Spot dragged_from;
    Stage stage_seen;
    Input input;
    ConfigWatch watch;
    Saving saving;
    int loads_seen, world_drawn; // values of Console.loads
    int rewinds_drawn;

    Script script;
    bool has_script;
    Job typed; // the line typed in the console that is running
    bool typed_is_busy;

    double owed; // seconds of the world's time that are due but do not yet make a tick
    Pace pace;
} Client;

// Returns the exit status. The error explains EXIT_CANNOT_START.
int client_run(const Launch *launch, Error *error);

// Draws a frame without showing it. The world's time has moved on by `world_seconds` since the
// last.
void client_draw(Client *client, float world_seconds, float real_seconds);

// Tells the player something, on the screen and in the console. Trouble goes in the log too.
void client_announce(Client *client, Tone tone, const char *format, ...) PRINTF_LIKE(3);

bool client_time_flows(const Client *client);

// Draws a loading screen as it is told of progress.
Meter client_meter(Client *client);

// Begins play in the world that the console now has.
void client_enter_world(Client *client);

// True in a menu. That holds time still, except behind the title.
static inline bool client_is_in_menu(const Client *client)
{
    return client->input.map == INPUT_MENU ||
           (client->input.map == INPUT_CONSOLE && client->input.behind_console == INPUT_MENU);
}

// True while the player's inputs come from a recording.
static inline bool client_is_playing_back(const Client *client)
{
    return (client->typed_is_busy && job_is_guarded(&client->typed)) ||
           (client->script.busy && job_is_guarded(&client->script.job)) ||
           (client->script.guarded && client->script.cursor && *client->script.cursor);
}

// True while they come from there, or from before a rewind, and not from the window.
static inline bool client_is_watching(const Client *client)
{
    return client_is_playing_back(client) ||
           journal_has_undone(&client->game->journal, client->game->world);
}

// Gives the world an order from the player, unless they are only watching.
static inline void client_order(Client *client, Order order)
{
    if (!client_is_watching(client))
        game_order(client->game, &order, NULL, &(Error){0});
}

// Ends a replay or a recording where it is, and lets time run with the player in charge.
void client_take_over(Client *client);

// Ends a recording early, and leaves time standing.
void client_stop_playback(Client *client);
