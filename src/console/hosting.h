// Opening a console's world to guests, and running the lines that they send.
#pragma once

#include "console/console.h"

// The description needs no hook for commands.
bool console_host(Console *console, HostDesc desc, Error *error);
