// Where the game's files and the player's are. Both results are released with free().
#pragma once

#include "core/error.h"

// The folder that holds assets/ and shaders/: $GOLEMWOOD_DATA, or else the first there is of the
// installed one beside the program, the checkout that it was built in, and `source_folder`. Null if
// there is none.
char *folders_game(const char *source_folder, Error *error);

// SDL's folder for this user's files, which is not created by asking.
char *folders_user(void);
