// The key that a game is known by, as a host and as a guest. It is made when it is first needed,
// and kept in `net/key` in the user folder.
#pragma once

#include <sodium.h>

#include "core/name.h"
#include "core/os.h"

typedef struct Identity {
    uint8_t public_key[crypto_sign_PUBLICKEYBYTES], secret_key[crypto_sign_SECRETKEYBYTES];
} Identity;

// It also starts libsodium.
bool identity_load(Identity *identity, const char *user_folder, Error *error);

// A public key in base 64, as worlds and files have it.
typedef struct KeyText {
    char text[NAME_SIZE];
} KeyText;

KeyText key_text(const uint8_t public_key[crypto_sign_PUBLICKEYBYTES]);

// The path of a file in `net/`, to be released with free().
char *net_file(const char *user_folder, const char *name);
