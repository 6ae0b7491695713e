// Going from the title screen into a world, and back. The player is told of any failure.
//
// Saving the world that is left is for the caller, who can ask the player if that fails.
#pragma once

#include "app/launch/launch.h"
#include "app/session/autosave.h"
#include "net/handshake.h"

typedef struct Worlds {
    const Launch *launch;
    Session *session;
    Autosave *autosave;
    Meter meter;     // for the wait while one is made or opened
    bool has_played; // any, in this run
} Worlds;

// A new world, as the player has asked for it.
typedef struct WorldPlan {
    char name[2 * NAME_SIZE], seed[2 * NAME_SIZE]; // either may be empty
    bool creative;
    Difficulty difficulty;
} WorldPlan;

// Where and as whom to host or to join, as the player has typed it.
typedef struct MultiplayerPlan {
    char address[ADDRESS_SIZE], name[NAME_SIZE], password[PASSWORD_SIZE];
    bool trusts_new_key; // of a host that had another
} MultiplayerPlan;

// Begins with the world that the game was launched with: on the title screen, or else in play.
// `news` is what the player should be told about its save.
void worlds_begin(Worlds *worlds, const char *news);

// Each puts another world in place of the game's, and is false if it could not. Making one can be
// cancelled through the meter, which changes nothing. The old world's guests, or its host, are
// left.
bool worlds_create(Worlds *worlds, const WorldPlan *plan);
bool worlds_open(Worlds *worlds, const char *path);
bool worlds_open_showcase(Worlds *worlds, const char *path);

// These two leave it to the caller to tell the player of a failure.
Joining worlds_join(Worlds *worlds, const MultiplayerPlan *plan, Error *error);
bool worlds_host(Worlds *worlds, const MultiplayerPlan *plan, Error *error);

void worlds_delete(Worlds *worlds, const char *path);

// Goes back to the title. The world lives on behind it, but is not saved again; a scene
// or a host's world gives way to a new island.
void worlds_leave(Worlds *worlds);
