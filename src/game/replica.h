// A guest's copy of a host's world. It begins from a save and the config that goes with it, and
// from then on is given what the host's was.
//
// All of that comes from a stranger, and changes nothing but this world.
#pragma once

#include "game/game.h"

typedef struct ReplicaDesc {
    char *config; // the lines of game/carried_config.h, which are cut up as they are read
    const Text *image;
    PlayerNumber own;
    Text *differences; // if not null, it is told how the world that is replaced differed
} ReplicaDesc;

// Puts the host's world in place of the game's. `warnings` is told what that takes back.
bool replica_begin(Game *game, ReplicaDesc desc, Text *warnings, Error *error);

// More such lines, for what has changed.
bool replica_reconfigure(Game *game, char *config, Error *error);
