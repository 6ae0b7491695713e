// Changes to the config that the player makes with the mouse. They apply at once, and those that
// are kept are written to config.ini. The player is told of any failure to write.
#pragma once

#include "app/session/config_watch.h"

// Sets a key for this run. False if the value is not allowed.
bool preferences_try(Game *game, const char *key, const char *value);

// Writes what has been set for a key. False if that failed.
bool preferences_keep(ConfigWatch *watch, const char *key);

// Both of those.
void preferences_change(ConfigWatch *watch, const char *key, const char *value);

// Has some keys follow the game's own files again.
void preferences_restore(ConfigWatch *watch, const Strings *keys);

// Gives an action one of `key_names`, in place of its first of the same sort, and takes that from
// every other action.
void preferences_bind(ConfigWatch *watch, Action action, int key);
