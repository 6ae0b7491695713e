// A game that is open to guests. It runs as it would alone, and never waits for one: it tells them
// each order, tick and change of config in the order that those happened, and carries out what they
// ask if they may.
#pragma once

#include "game/game.h"
#include "net/host/command_hook.h"

typedef struct Host Host;

typedef struct HostDesc {
    Address address;
    const char *password; // empty for none
    const char *name;     // for the game's own player, or null if it has none
    CommandHook commands;
} HostDesc;

// Null on failure. The game and the status must outlast it.
Host *host_open(Game *game, NetStatus *status, const HostDesc *desc, Error *error);

// Tells the guests why, and takes them out of the world.
void host_close(Host *host, const char *why);

// Acts on what has arrived; and sends what is due. `now` is in seconds, on any steady clock.
void host_receive(Host *host, double now);
void host_send(Host *host, double now);

Network *host_network(const Host *host);

// With the port that it got.
const Address *host_address(const Host *host);

// Shows it here and to every guest.
void host_announce(Host *host, ChatLine line);

// `why` may be empty.
bool host_kick(Host *host, const char *name, const char *why, Error *error);

// Each lasts, in any world of this user folder: the first for that name with its key, and the
// second for the key.
bool host_set_op(Host *host, const char *name, bool is_op, Error *error);
bool host_set_ban(Host *host, const char *name, bool is_banned, Error *error);
