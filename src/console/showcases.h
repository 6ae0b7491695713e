// The showcases: console scripts in the game's assets/showcases/, and in showcases/ in the player's
// folder. The comment at the top of each gives its title, its blurb and a kind to stand for it
// if it has no picture.
#pragma once

#include "game/game.h"

typedef struct Showcase {
    char *path;
    char title[2 * NAME_SIZE];
    Text blurb;
    char icon[NAME_SIZE]; // the name of a kind, or empty
} Showcase;

typedef ARRAY(Showcase) Showcases;

// The game's own and then the player's, each in the order of their files' names. One of the
// player's takes the place of the game's of that name.
Showcases showcases_list(const Game *game);
void showcases_free(Showcases *showcases);

// False unless its first command is `scene`, without which it would run in the player's own world.
bool showcase_check(const char *path, Error *error);

// The player's copy of a brain that comes with the showcases, which is made if there is none. To be
// released with free(); null on failure.
char *showcase_brain(const Game *game, const char *name, Error *error);
