// What the Host and Join pages were last used with, but for the password. It is kept in
// `net/recent.txt` in the user folder.
#pragma once

#include "core/name.h"
#include "net/address.h"

enum { RECENT_HOSTS = 3 };

typedef struct Recents {
    char name[NAME_SIZE];                   // or empty
    Address listened;                       // on
    char hosts[RECENT_HOSTS][ADDRESS_SIZE]; // the latest first; any may be empty
} Recents;

// What cannot be read is left as it is for a new player.
Recents recents_read(const char *user_folder);

// A failure to write goes in the log.
void recents_note_hosting(const char *user_folder, const char *name, const Address *listened);
void recents_note_joining(const char *user_folder, const char *name, const Address *host);
