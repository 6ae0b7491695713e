// A bad line between guests and a host, all on loopback: it passes bytes on late, unevenly, and at
// times not at all.
#pragma once

#include "net/socket.h"

// Times are in seconds, and each is for one direction.
typedef struct LineQuality {
    double delay;
    double jitter;      // up to so much more, at random
    double stall_until; // nothing passes before then
} LineQuality;

typedef struct Connection Connection;

typedef struct Proxy {
    Address address; // that guests join
    Address host;
    LineQuality line; // which may be changed at any time
    Text *tap;        // if not null, it is given every byte in either direction

    Network *network;
    ARRAY(Connection) connections;
    uint64_t dice;
} Proxy;

// `own_port` may be 0. Call proxy_close even if it fails.
bool proxy_open(Proxy *proxy, int own_port, int host_port, LineQuality line, Error *error);
void proxy_close(Proxy *proxy);

// Passes on what is due. `now` is on any steady clock.
void proxy_run(Proxy *proxy, double now);

// Ends every connection, and loses what was on its way.
void proxy_cut(Proxy *proxy);
