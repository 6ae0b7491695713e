// The showcases: console scripts in showcases/, of the game's assets, a mod or the player's folder.
// The comment at the top of each gives its title, its blurb and a kind to stand for it if it has no
// picture.
#pragma once

#include "console/console.h"

enum { MAX_SHOWCASE_MIB = 1 };

typedef struct Showcase {
    Asset file;
    char title[2 * NAME_SIZE];
    Text blurb;
    char icon[NAME_SIZE]; // the name of a kind, or empty
} Showcase;

typedef ARRAY(Showcase) Showcases;

// Those of the mods, then the game's own, and then the player's, each in the order of their files'
// names. A later folder's takes the place of an earlier one's of that name.
Showcases showcases_list(const Game *game);
void showcases_free(Showcases *showcases);

// Finds one by the name of its file, with or without the number that it may begin with.
bool showcase_find(const Game *game, const char *name, Asset *file, Error *error);

static inline Guard showcase_guard(const Asset *file)
{
    return file->fence ? GUARD_SHOWCASE : GUARD_NONE;
}

// False, with the line, unless its first command is `scene`, without which it would run in the
// player's own world.
bool showcase_begins_well(const Text *script, int *line, Error *error);

// Reads one that may be run. `script` is to be released either way.
bool showcase_read(const Asset *file, Text *script, Error *error);

// The player's copy of a brain that comes with the showcases, which is made if there is none. To be
// released with free(); null on failure.
char *showcase_brain(const Game *game, const char *name, Error *error);
