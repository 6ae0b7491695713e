// What a player should do next on an island, one step at a time. A hint is a section of the config,
// and goes by its index. What is done stays done, in the player's HintLog, though the stones are
// spent and the axe wears out.
#pragma once

#include "core/text.h"
#include "sim/data/world.h"

// What the names of the game's own begin with, so that they are not those of kinds.
#define HINT_PREFIX "hint_"

// Null if the section is no hint, or a mere family.
const HintSettings *hints_settings(const Config *config, int section);

// True on an island, and in any world with a ruleset.
bool hints_are_given(const World *world);

// Without its prefix; `none` for NO_SECTION.
const char *hints_name(const Config *config, int hint);

// True if any in a list of conditions holds.
bool hints_any_holds(const World *world, Entity who, const HintSettings *hint,
                     const NameList *conditions);

// Whatever the log says of it, and whatever its delay.
bool hints_is_due(const World *world, Entity who, const HintSettings *hint);

// True if the world shows it done just now.
bool hints_is_fulfilled(const World *world, Entity who, const HintSettings *hint);

// The most urgent that is due and is neither done nor skipped, or NO_SECTION.
int hints_current(const World *world, Entity who);

// True if skipping would bring one back.
bool hints_are_put_off(const World *world, Entity who);

// Moves past the next piece of a hint's text. If that is an action in braces it returns the Action;
// or else it adds the piece, and returns -1.
int hints_read_words(const char **words, Text *text);

// Adds its words, with each action's key as `name_key` gives it.
void hints_print(const Config *config, int hint,
                 const char *(*name_key)(const KeySettings *keys, Action action), Text *text);
