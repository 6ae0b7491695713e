// From a new connection to a player in the world.
#pragma once

#include "net/host/peer.h"

// Takes the connections that have come in.
void admission_accept(Host *host);

// Takes one that is not yet playing as far as it can go.
void admission_advance(Host *host, Peer *peer);

// Has the players with keys who are in the world be those who are connected. After a jump that puts
// guests back in; at other times, one who has been removed is dropped.
void admission_reconcile(Host *host);

// Takes a guest's body out of the world while nothing is heard from them, and puts it back.
void admission_set_aside(Host *host, Peer *peer);
void admission_bring_back(Host *host, Peer *peer);
