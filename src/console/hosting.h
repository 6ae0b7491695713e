// Opening a console's world to guests, and running the lines that they send.
#pragma once

#include "console/console.h"

// Runs a guest's line in this console, if they may.
CommandHook console_command_hook(Console *console);

// With that hook, whatever the description has.
bool console_host(Console *console, HostDesc desc, Error *error);
