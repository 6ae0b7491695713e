// A twentieth of the game's content, for tests that build a config many times over: the golem, the
// pig, a pickaxe, a few things, and the settings.
#pragma once

// Writes it as an assets folder inside that one, whose path is to be released with free().
char *few_sections_write(const char *folder);
