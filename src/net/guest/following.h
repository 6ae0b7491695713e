// Takes a guest's world through what the host's has been through.
#pragma once

#include "net/guest/internal.h"

// Keeps a message until the world gets to it.
bool following_queue(Guest *guest, Message message, Error *error);

// Runs so many ticks, with all that comes before, between and straight after them. It stops early
// if that takes too long for one frame.
void following_run(Guest *guest, int ticks);
