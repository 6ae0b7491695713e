// What a player should do next on an island, one step at a time. What is done stays done, in
// Player.hints_done, though the stones are spent and the axe wears out.
#pragma once

#include "sim/data/world.h"

// A bit for each Hint that the world shows done just now, or that was done before.
uint32_t hints_fulfilled(const World *world, Entity who);

// The first that is due and is neither done nor skipped, or HINT_COUNT.
Hint hint_current(const World *world, Entity who);

// Adds its words, with each action's key as `name_key` gives it.
void hint_print(Hint hint, const KeySettings *keys,
                const char *(*name_key)(const KeySettings *keys, Action action), Text *text);

// True of a pack that they died with and have not emptied.
bool is_lost_pack_of(const World *world, Entity thing, Entity who);

// One of those, or nobody.
Entity lost_pack_of(const World *world, Entity who);
