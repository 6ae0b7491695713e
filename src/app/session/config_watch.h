// Takes up config files, brains and mods when they are saved, and shows what changed or what is
// wrong.
#pragma once

#include "app/session/announcer.h"
#include "config/file_watch.h"
#include "game/reloader.h"

typedef struct ConfigWatch {
    Game *game;
    Announcer *announcer;
    FileWatch files;
    Reloader reloader;
    double next_look; // by clock_seconds
    bool is_old_news; // a command has read the same files, and told of them
    bool had_scene_brain;
} ConfigWatch;

// `report` is that of the first reading.
void config_watch_start(ConfigWatch *watch, Game *game, Announcer *announcer, const Report *report);

void config_watch_stop(ConfigWatch *watch);

void config_watch_poll(ConfigWatch *watch, double now);

void config_watch_switch_mod(ConfigWatch *watch, const char *name, bool on);

// Takes up what the game itself has just written, without remark.
void config_watch_accept(ConfigWatch *watch);
