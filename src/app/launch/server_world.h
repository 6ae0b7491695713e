// Which world a server runs. The same command line goes on with the same world, so that whatever
// restarts a server needs to know nothing of saves.
#pragma once

#include "app/launch/launch.h"

// As launch_game. Without --load, the world's save is `server`, with any --map and --seed added to
// that name; with neither, it is the one of those that was played last.
Game *server_world_open(const Launch *launch, Report *report, Error *error);
