// A password that is easy to say over a call, such as `otter-maple-drum-47`.
#pragma once

#include "net/handshake.h"

typedef struct Passphrase {
    char text[PASSWORD_SIZE];
} Passphrase;

// One of about 190 million, by the system's own random numbers. It is kept in the user folder, so
// that friends need be told only once.
Passphrase passphrase_offered(const char *user_folder);
