// Encrypted messages over a socket.
//
// Each end first sends, in the clear, a line that names its version, and a key that it has made for
// this link alone. libsodium's key exchange turns those into a key for each direction, and all that
// follows is its secretstream, in frames of two bytes of length and then the ciphertext. Who is at
// the other end is for handshake.h to prove.
#pragma once

#include <sodium.h>

#include "net/protocol.h"
#include "net/socket.h"
#include "net/wire.h"

typedef enum LinkStage { LINK_NEW, LINK_GREETED, LINK_KEYED, LINK_OPEN } LinkStage;

typedef struct Link {
    Socket *socket;
    Traffic *traffic; // which it adds to
    bool is_hosts;
    LinkStage stage;
    Text greeting; // its own, with the key
    uint8_t public_key[crypto_kx_PUBLICKEYBYTES], secret_key[crypto_kx_SECRETKEYBYTES];
    uint8_t receiving_key[crypto_kx_SESSIONKEYBYTES];
    uint8_t transcript[crypto_generichash_BYTES]; // of both greetings: it stands for this link
    crypto_secretstream_xchacha20poly1305_state sending, receiving;

    MessageQueue inbox;
    Text outbox; // messages, until the next flush
    double heard_at;
} Link;

// Takes over the socket. libsodium must have been started, as identity_load does.
Link link_new(Socket *socket, bool is_hosts, Traffic *traffic, double now);
void link_close(Link *link);

// Puts what has arrived in the inbox. False once no more can come; what came before is still there.
bool link_receive(Link *link, double now, Error *error);

static inline void link_send(Link *link, MessageType type, const Text *body)
{
    wire_put_message(&link->outbox, type, body);
}

void link_flush(Link *link);
