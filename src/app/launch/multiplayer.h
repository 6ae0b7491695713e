// Hosting or joining as the command line says.
#pragma once

#include "app/launch/options.h"
#include "console/console.h"

// From --password or else the environment; empty if there is none.
const char *multiplayer_password(const Options *options);

// With `server`, --listen or --join; otherwise it does nothing. A guest then has the host's world.
bool multiplayer_start(const Options *options, Console *console, Meter meter, Error *error);
