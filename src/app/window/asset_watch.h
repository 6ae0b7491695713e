// Keeps what is seen and heard as its files are: models, sounds, the theme and the bestiary. It
// tells the player what has been read again, and what is wrong.
#pragma once

#include "app/session/announcer.h"
#include "app/window/display.h"

// The files of one name in all of the folders, such as each theme.ini.
typedef struct InterfaceFiles {
    FileWatch watch;
    Report report;    // of their last reading
    int folder_count; // then; 0 before the first
    bool were_good;
} InterfaceFiles;

typedef struct AssetWatch {
    Display *display;
    const Game *game;
    Announcer *announcer;
    InterfaceFiles theme, bestiary;
    const Config *config; // as of the last frame, and only to be compared
    int config_changes;
    double next_look; // by clock_seconds
} AssetWatch;

// It waits for the models that mods and the player have given to kinds.
void asset_watch_start(AssetWatch *watch, Display *display, const Game *game, Announcer *announcer);
void asset_watch_stop(AssetWatch *watch);

// Call it before each frame.
void asset_watch_poll(AssetWatch *watch, double now);

// Waits until each model that has been asked for is as its file is. True if that changed any.
bool asset_watch_settle(AssetWatch *watch);
