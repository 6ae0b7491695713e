// A game that has joined a host. Its world is a copy (game/replica.h), which it runs through the
// ticks and orders that the host tells it of.
#pragma once

#include "game/game.h"
#include "net/guest/state.h"
#include "net/status.h"

typedef struct Guest Guest;

typedef struct JoinDesc {
    Address address;
    const char *name, *password; // the second is empty for none
    bool predicts;               // its own player, and spreads the ticks out evenly, for a picture
    bool fears_new_key;          // a host whose key has changed is refused, and not just warned of
} JoinDesc;

// Begins to join; null on failure. The game and the status must outlast it.
Guest *guest_open(Game *game, NetStatus *status, const JoinDesc *desc, Error *error);
void guest_close(Guest *guest);

const GuestState *guest_state(const Guest *guest);
Network *guest_network(const Guest *guest);

// Takes in what has arrived, and sends what is due. `now` is in seconds, on any steady clock.
void guest_receive(Guest *guest, double now);
void guest_send(Guest *guest, double now);

// Runs the ticks that are due, so many seconds after the last call. The prediction must be hidden.
void guest_advance(Guest *guest, double seconds);

void guest_say(Guest *guest, const ChatLine *line);

// Has the host run a console line, and returns a ticket for its reply.
int guest_ask(Guest *guest, PlayerNumber speaker, const Strings *words);

// The reply comes once all that the line did has happened here too. If the host is lost, it is an
// error that says why.
bool guest_has_reply(const Guest *guest, int ticket);
Reply guest_take_reply(Guest *guest, int ticket);
