// Commands and paths in the middle of a sentence. Their letters are moved to a private plane of
// Unicode, so they stand in any text and wrap with it, and the canvas draws them as code.
#pragma once

#include <stdint.h>

#include "core/text.h"

// Adds all of it as code.
void code_add(Text *text, const char *code);

// Adds words, and as code whatever stands between two backticks on one line of them.
void code_add_marked(Text *text, const char *words);

// Adds a path as code, with ~ for the home folder.
void code_add_path(Text *text, const char *path);

// The letter that a character of code stands for, or 0 for any other character.
uint32_t code_letter(uint32_t character);
