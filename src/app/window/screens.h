// What is open over the world, and so has the input: the pack, the build menu, the map, the
// journal, a golem's panel, the lab or its viewer, the ending, a sign or photo mode; the menu; and
// the chat or the console over any of them.
#pragma once

#include "app/panels/build_panel.h"
#include "app/panels/companion_panel.h"
#include "app/panels/journal_panel.h"
#include "app/panels/lab_panel.h"
#include "app/panels/map_panel.h"
#include "app/panels/menu.h"
#include "app/panels/model_viewer.h"
#include "app/panels/pack_panel.h"
#include "app/panels/sign_panel.h"
#include "app/window/free_camera.h"
#include "app/window/photo.h"
#include "app/window/player_input.h"
#include "app/window/subtitle.h"
#include "ui/hud/chat_box.h"

typedef enum Screen {
    SCREEN_NONE,
    SCREEN_PACK,
    SCREEN_BUILD,
    SCREEN_MAP,
    SCREEN_JOURNAL,
    SCREEN_COMPANION,
    SCREEN_LAB,
    SCREEN_ENDING,
    SCREEN_SIGN,
    SCREEN_PHOTO,
    SCREEN_VIEWER,
    SCREEN_COUNT
} Screen;

// Who has the input. The cursor is locked only in play and in photo mode.
typedef enum Focus { FOCUS_PLAY, FOCUS_SCREEN, FOCUS_MENU, FOCUS_CHAT, FOCUS_CONSOLE } Focus;

typedef struct Screens {
    Session *session;
    Screen open;
    int focus_changes; // counts them

    PlayerInput play;
    PackPanel pack;
    BuildMenu build;
    SignPanel sign;
    MapPanel map;
    JournalPanel journal;
    CompanionPanel companion;
    LabPanel lab;
    FreeCamera lab_camera;
    ModelViewer viewer;
    Photo photo;
    float ending_seconds; // for which that has been open
    Menu menu;
    ChatBox chat;

    // What a script has staged, which is for one world alone.
    Orbit orbit; // with a subject, it is the view, and there is no HUD
    Subtitle subtitle;
    int staged_in; // a value of Game.loads

    int opened_in;   // a value of session_jumps
    int alarms_seen; // a value of Watchdog.total
} Screens;

// Starts on the title screen if the session is there, and otherwise in play.
void screens_start(Screens *screens, Session *session, const Launch *launch);
void screens_free(Screens *screens);

Focus screens_focus(const Screens *screens);

// Each of these releases the player's buttons. A screen takes the place of the menu, behind the
// console if that is open. The menu takes the place of both.
void screens_open(Screens *screens, Screen screen);
void screens_open_menu(Screens *screens);
void screens_set_console(Screens *screens, bool open);
void screens_set_chat(Screens *screens, bool open);

// On a kind or a model, or with no name on the first creature. Time stands still meanwhile.
bool screens_open_viewer(Screens *screens, FigureStore *store, const char *name, Error *error);

// Closes the open screen, for the one that it was opened from if there is any.
void screens_go_back(Screens *screens);

// A scene's creatures may have run far, so if the camera follows one the player is put beneath it.
void screens_step_out_of_photo(Screens *screens);

// Opens the menu on the dialog about a request that was held back, as the world could not be saved.
void screens_ask_about_save(Screens *screens, const Request *leaving, const Error *cause);
bool screens_are_asking(const Screens *screens);

// The same for one that would take the world from under its guests.
void screens_ask_about_guests(Screens *screens, const Request *leaving);

// Before a frame's input: a chest, a sign, a golem or a victory opens a screen, a death closes one,
// and a lost host opens the menu.
void screens_follow_world(Screens *screens);

// True while the open screen has a focus that the arrows move.
static inline bool screens_have_widgets(const Screens *screens)
{
    return screens->open == SCREEN_BUILD || screens->open == SCREEN_JOURNAL ||
           screens->open == SCREEN_COMPANION || screens->open == SCREEN_PACK ||
           screens->open == SCREEN_VIEWER;
}

// True while the keys are letters of a name, a sign or the chat, and nothing else.
bool screens_are_typing(const Screens *screens);

// True while the walking keys and the mouse are for the lab's camera, and not the player.
bool screens_lab_has_camera(const Screens *screens);

// True while the mouse turns a view, and has no pointer.
bool screens_lock_pointer(const Screens *screens);

// True while a pad's left stick moves a pointer. In the build menu it moves from card to card.
bool screens_have_pad_pointer(const Screens *screens);

// Forgets what was staged in an earlier world. Call it before staging anything.
void screens_clear_old_stage(Screens *screens);

// Before a frame, with the view that the last one had: moves whichever camera is in use.
void screens_move_cameras(Screens *screens, const View *view, float seconds);

// Between frames: goes to the moment that the lab asked for, flies its camera, and tells of news.
void screens_update_lab(Screens *screens, const View *view, float seconds);
