// A game's part in a network: none, a host's, or a guest's. All zero plays alone, and has no
// socket.
#pragma once

#include "core/meter.h"
#include "net/guest/guest.h"
#include "net/host/host.h"

typedef struct Net {
    Host *host;
    Guest *guest; // which stays once it is lost, to say why, until the world is left
    NetStatus status;
} Net;

static inline bool net_is_shared(const Net *net)
{
    return net->host || net->guest;
}

static inline bool net_is_lost(const Net *net)
{
    return net->guest && guest_state(net->guest)->stage == GUEST_LOST;
}

bool net_host(Net *net, Game *game, const HostDesc *desc, Error *error);

typedef enum Joining { JOIN_DONE, JOIN_FAILED, JOIN_MET_NEW_KEY, JOIN_CANCELLED } Joining;

// Waits until the game has the host's world. Otherwise the game keeps the world that it had, and a
// guest that was lost stays so.
Joining net_join(Net *net, Game *game, const JoinDesc *desc, Meter meter, Error *error);

// Plays alone again. Guests are told why. The chat stays.
void net_leave(Net *net, const char *why);
void net_free(Net *net);

// Call the first before a frame's commands and ticks, and the second after them.
void net_receive(Net *net, double now);
void net_send(Net *net, double now);

// Sleeps for so long, or until something arrives. Only for a game that is shared.
void net_wait(Net *net, double seconds);

// Passes on what is said or pointed at. A guest's always goes under its own name.
bool net_say(Net *net, ChatLine line, Error *error);

// False only for a guest who is no op.
bool net_is_op(const Net *net, const Game *game);
