// A text file with a public key and a name on each line: the hosts that a guest has met, or a
// host's ops or bans. A line that begins with # is a comment.
#pragma once

#include "net/identity.h"

// The key that goes with a name; empty if there is none, or no file.
KeyText key_list_find(const char *path, const char *name);

// Under any name.
bool key_list_has(const char *path, const char *key);

// Gives a name a key or, with null, takes it off the list. Other lines stay as they are.
bool key_list_set(const char *path, const char *name, const char *key, Error *error);
