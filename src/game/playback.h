// Playing a recording: what its `tape` lines do to a game. docs/lab.md has the format.
//
// Its other lines are orders and waits like any others.
#pragma once

#include "game/game.h"

// Starts one, whose values are said to come from `source`. Until it says otherwise, it was made
// under the first rules.
void playback_start(Game *game, const char *source);

static inline bool playback_has_started(const Game *game)
{
    return game->playback.settings.name != NULL;
}

// Sets one of the recording's keys or, with a null value, takes that back. It counts from the next
// playback_apply or playback_begin.
bool playback_set(Game *game, const char *key, const char *value, Error *error);

// Has the world play by those settings. If they make no sense, `errors` says why.
bool playback_apply(Game *game, Text *errors);

// Opens the image of a save under those settings. What has been `set` is taken back unless the game
// insists, with a line in `warnings` for each.
bool playback_open(const Game *game, const Text *image, Loaded *loaded, Text *warnings,
                   Text *errors);

// Adds to the packed bytes of its world.
bool playback_add_data(Game *game, const char *data, Error *error);

// Unpacks them to `size` bytes, and leaves the game's world for that one.
bool playback_begin(Game *game, int size, Text *warnings, Text *errors);

// True the first time that a recorded fingerprint is not the world's.
bool playback_first_diverges(Game *game, uint32_t fingerprint);

// The brains that it carries come a line at a time. They take effect with its settings.
void playback_forget_brains(Game *game);
bool playback_add_brain(Game *game, const char *name, Error *error);
bool playback_add_line(Game *game, int number, const char *line, Error *error);
