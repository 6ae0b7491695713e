// Splits a console line into commands, and those into words.
#pragma once

#include "core/os.h"

// The words of each command. A command has none where nothing stands before or after a ;.
typedef ARRAY(Strings) CommandLine;

// Commands are parted by ; and words by spaces, unless in quotes. A command's leading / is dropped,
// and a word that begins with # starts a comment, unless it is a key's colour. On failure there are
// no commands.
bool words_split(const char *line, CommandLine *commands, Error *error);

void command_line_free(CommandLine *commands);
