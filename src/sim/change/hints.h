// Keeping a player's way through the hints.
#pragma once

#include "sim/data/world.h"

// Marks those that are done. Call it when they gain something, before it can be spent.
void hints_note_progress(World *world, Entity who);

// That, and so much time passes for those that wait to be shown, or are shown only for a while.
void hints_advance(World *world, Entity who, float seconds);

// Passes over the current one. After the last, those that were skipped come back.
void hints_skip(World *world, Entity who);
