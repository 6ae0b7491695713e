// TCP, through libuv. Nothing calls back: a network moves bytes while it is run, and its owner then
// looks at the sockets.
#pragma once

#include "core/os.h"
#include "net/address.h"

typedef struct Network Network;

enum { PEER_NAME_SIZE = 64 };

typedef struct Traffic {
    int64_t bytes_in, bytes_out;
} Traffic;

typedef struct Socket {
    Text incoming; // for its owner to take from
    bool is_connected, has_ended;
    Error why;                 // it ended
    char peer[PEER_NAME_SIZE]; // the other end's address, without its port

    Network *network;
    struct uv_tcp_s *handle;
    struct addrinfo *candidates, *candidate; // while it connects
} Socket;

// Null on failure.
Network *network_new(Error *error);

// Close its sockets first.
void network_free(Network *network);

// Moves what bytes it can, after waiting at most so long for any to come.
void network_run(Network *network, double seconds);

// A port of 0 becomes the one that was picked.
bool network_listen(Network *network, Address *address, Error *error);

// The next that has come in, or null.
Socket *network_accept(Network *network);

// Null if the name is not known. Any later failure ends the socket.
Socket *network_connect(Network *network, const Address *address, Error *error);

// This computer's addresses on the networks that it is on.
Strings network_own_addresses(void);

void socket_send(Socket *socket, const char *bytes, int count);

// How many have yet to be handed to the system.
size_t socket_queued(const Socket *socket);

// Frees it. What was sent has a little while longer to get there.
void socket_close(Socket *socket);
