// What the player has asked of the application by a click or a key.
//
// Panels read a game and never change it. They add these plain values to a queue, and the loop
// carries them out between frames, when nothing is drawing the world or the config that they may
// replace.
#pragma once

#include "app/session/worlds.h"

enum { KEY_SIZE = 2 * NAME_SIZE }; // holds `section.name`

typedef enum SettingsTab {
    TAB_VIDEO,
    TAB_SOUND,
    TAB_CONTROLS,
    TAB_CREATURES,
    TAB_COUNT
} SettingsTab;

typedef enum RequestType {
    REQUEST_RESUME,
    REQUEST_SCREENSHOT,
    REQUEST_PHOTO_MODE,
    REQUEST_QUICK_SAVE,
    REQUEST_DELETE_WORLD, // path

    // These leave the world. The player is asked first if it has guests, or cannot be saved.
    REQUEST_CREATE_WORLD,  // plan
    REQUEST_OPEN_WORLD,    // path
    REQUEST_OPEN_SHOWCASE, // path
    REQUEST_JOIN,          // sharing
    REQUEST_QUICK_LOAD,
    REQUEST_TITLE,
    REQUEST_QUIT,

    REQUEST_TERMINATE, // by a signal, so there is nobody to ask

    REQUEST_HOST, // sharing
    REQUEST_STOP_HOSTING,
    REQUEST_KICK,   // guest.name
    REQUEST_BAN,    // guest.name
    REQUEST_SET_OP, // guest

    REQUEST_TRY_SETTING,    // setting
    REQUEST_KEEP_SETTING,   // setting.key
    REQUEST_CHANGE_SETTING, // setting; both of those
    REQUEST_SET_OWN,        // own
    REQUEST_KEEP_SPECIES,   // species; the keys of its sliders in the lab
    REQUEST_RESTORE_TAB,    // tab
    REQUEST_BIND,           // binding
    REQUEST_SWITCH_MOD,     // mod

    REQUEST_ORDER, // order; the player is told if it is refused

    REQUEST_TOGGLE_PAUSE,
    REQUEST_TIMESCALE, // timescale
    REQUEST_TAKE_OVER,
    REQUEST_RECORD,
    REQUEST_VIEW_MODEL, // species, or NO_SECTION
    REQUEST_LEAVE_VIEWER,
} RequestType;

typedef struct Request {
    RequestType type;
    bool abandons;         // the world is to be left even if it cannot be saved
    bool overrules_guests; // and even if it has any
    union {
        char path[MAX_LINE];
        WorldPlan plan;
        MultiplayerPlan sharing;
        Member guest;
        struct {
            char key[KEY_SIZE], value[NAME_SIZE];
        } setting;
        struct {
            uint32_t id;
            char key[NAME_SIZE];
            float value; // or NAN, for that of its species
        } own;
        KindId species;
        SettingsTab tab;
        struct {
            Action action;
            int key; // an index into `key_names`
        } binding;
        struct {
            char name[MOD_NAME_SIZE];
            bool on;
        } mod;
        float timescale;
        Order order;
    };
} Request;

typedef ARRAY(Request) Requests;

// Each adds a request: with no arguments, about a file, and about a key of the config.
void requests_add(Requests *requests, RequestType type);
void requests_add_path(Requests *requests, RequestType type, const char *path);
void requests_add_setting(Requests *requests, RequestType type, const char *key, const char *value);
