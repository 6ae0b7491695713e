// The Guest itself, for the files of this folder alone. Others have only guest.h.
#pragma once

#include "game/game.h"
#include "net/guest/pacing.h"
#include "net/guest/state.h"
#include "net/handshake.h"
#include "net/status.h"

// A script and the console may each be waiting for one.
enum { REPLIES_KEPT = 8 };

typedef struct Guest {
    Game *game;
    NetStatus *status;
    GuestState state;
    Network *network;
    Link link;
    double now;
    bool predicts;

    // For the handshake.
    Address address;
    Identity identity;
    char name[NAME_SIZE], password[PASSWORD_SIZE];
    bool fears_new_key, has_responded;
    KeyText host_key;
    Strings mods_told_of;

    // What the host has said that the world has yet to get to.
    MessageQueue future;
    int ticks_waiting; // in all of that
    int ticks_in_hand; // of those, from a message that has been taken
    bool has_mismatch; // since its last world came
    Tick mismatch_tick;
    Pacing pacing;

    ARRAY(Text) commands; // that are yet to be sent
    int asked, replied;
    Reply replies[REPLIES_KEPT];
    double pinged_at, commanded_at, looked_at;
} Guest;

// Only the first reason counts.
static inline void guest_lose(Guest *guest, const char *why)
{
    if (guest->state.stage != GUEST_LOST)
        error_set(&guest->state.why, "%s", why);
    guest->state.stage = GUEST_LOST;
}
