// Naming entities in commands: by id, `player`, a name given with `as`, a kind, or the crosshair;
// and by Minecraft's @s, @p, @a, @e and @e[type=KIND].
#pragma once

#include "console/call.h"

// The entity that a word names outright, or nobody. `player` is the speaker.
Entity select_named(const World *world, Entity speaker, const char *word);

// Refuses the call if the word is the name of a player who has been removed. A section's name never
// is, so `player` is not a server's absent first player.
bool select_check_present(Call *call, const char *word);

// What a word stands for: an entity that it names outright or else a kind, `creatures` or `all`. A
// null word is the crosshair. Refuses the call if there is no such thing.
bool select_word(Call *call, const char *word, Selector *selector);

// The same, and the one entity that it comes to: of a kind, the nearest.
bool select_one(Call *call, const char *word, Selector *selector, Entity *entity);

// The same, for an order about one thing: a group's selector becomes that of its nearest.
bool select_single(Call *call, const char *word, Selector *selector, Entity *entity);

// Takes WHO from the arguments or, if there are none left, from the crosshair.
bool select_who(Call *call, Entity *entity);

// Every entity of a kind and its descendants, or of `creatures` or `all`, in order of id.
bool select_many(Call *call, const char *word, Entities *entities);

typedef ARRAY(Selector) Selectors;

// Adds the one that WHO comes to or, for @a and @e, each that lives.
bool select_targets(Call *call, const char *word, Selectors *targets);

// Ends a command that gave an order for each of several. If any was `done`, a refusal of another is
// only a warning, since a command that fails has changed nothing.
bool select_forgive(Call *call, int done);

// Takes a NAME for something new.
bool call_new_name(Call *call, char name[NAME_SIZE]);
