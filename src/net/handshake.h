// Who is at each end of a link.
//
// Each signs the link's transcript with the key that it is known by, so neither signature is of use
// on another link. The password is not sent: both stretch it with Argon2id, and the guest uses the
// result to authenticate the transcript.
#pragma once

#include "net/identity.h"
#include "net/link.h"

enum { PASSWORD_SIZE = 256 };

// What a host keeps of its password.
typedef struct Lock {
    bool is_set;
    uint8_t salt[crypto_pwhash_SALTBYTES], key[crypto_auth_KEYBYTES];
} Lock;

// An empty password lets anyone in.
bool lock_make(Lock *lock, const char *password, Error *error);

// The host's half: its key and signature, and the salt of its password.
void handshake_challenge(Link *link, const Identity *identity, const Lock *lock);

typedef struct Challenge {
    KeyText key;
    Lock lock; // without its key
} Challenge;

// False unless it is signed by the key that it names.
bool handshake_read_challenge(const Link *link, Reader *body, Challenge *challenge);

// The guest's half: its key and signature, its name, and proof of the password.
bool handshake_respond(Link *link, const Identity *identity, Challenge challenge, const char *name,
                       const char *password, Error *error);

typedef struct Credentials {
    KeyText key;
    char name[NAME_SIZE];
    bool knows_password;
} Credentials;

// False unless they are signed by the key that they name.
bool handshake_read_credentials(const Link *link, const Lock *lock, Reader *body,
                                Credentials *credentials);
