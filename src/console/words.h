// Splits a console line into words.
#pragma once

#include "core/os.h"

// Words are parted by spaces, unless in quotes. A leading / is dropped, and a word that begins with
// # starts a comment. On failure there are no words.
bool words_split(const char *line, Strings *words, Error *error);
