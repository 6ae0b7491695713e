// Lines that are kept under a name, for the commands of other files.
#pragma once

#include "console/call.h"

// Takes the remaining arguments as commands with ; between them, and makes each a line.
bool call_lines(Call *call, Text *lines);

// Adds the name and the lines to the reply.
void say_lines(Call *call, const Alias *alias);
