// A guest's side of getting in: who the host is, and what it has that this game lacks.
#pragma once

#include "net/guest/internal.h"

// Checks the host's key against the one that it had before, and responds.
bool joining_answer(Guest *guest, Reader *challenge, Error *error);

// Call it once the host has let this game in.
void joining_remember_host(Guest *guest);

// Tells the player, once for each, of the host's mods that this game does not have in force.
void joining_compare_mods(Guest *guest, Reader *mods);
