// What keeps the guests' worlds the same as the host's: a save to begin from, and then every change
// in order, with hashes to check them by.
#pragma once

#include "net/host/peer.h"

void broadcast_change(Host *host, Change change, const Order *order);

// A message for one guest, which it reads when its world has had all that has happened so far.
void broadcast_to(Host *host, Peer *peer, MessageType type, const Text *body);

// Adds to the outboxes what has been kept back, and any check that is due.
void broadcast_catch_up(Host *host);

// Begins to pack the world for those who lack it, or hands it over once it is packed.
void broadcast_world(Host *host);

void broadcast_free(Host *host);
