// How a host has its guests' console lines run, as the console is in a later layer.
#pragma once

#include "net/permit.h"
#include "net/status.h"

// A console line from a guest. The speaker is whom they would speak for.
typedef struct GuestCommand {
    Sender sender;
    PlayerNumber speaker;
    Strings words; // at least one
} GuestCommand;

// Runs one, and takes over its words.
typedef struct CommandHook {
    Reply (*run)(void *context, GuestCommand command);
    void *context;
} CommandHook;
