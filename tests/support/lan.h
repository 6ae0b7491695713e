// A host and its guests in one process, on loopback. Their clock is the test's, so nothing sleeps.
// A line that waits on any of their rigs lets time pass for all.
#pragma once

#include "net/guest/internal.h"
#include "net/host/peer.h"
#include "support/proxy.h"
#include "support/rig.h"

typedef struct LanDesc {
    const char *password;  // or null
    const char *host_name; // null for a server
    LineQuality line;      // guests join through the proxy if this has any delay
} LanDesc;

typedef struct Lan {
    Rig host;
    Proxy proxy;
    ARRAY(Rig *) guests;
    ARRAY(Guest *) callers;
    NetStatus callers_status;
    const void *stalled; // the rig or the caller that gets no time, if any
    double now;
} Lan;

// Takes over the rig. All that it makes is released with it.
Lan *lan_start(Rig host, LanDesc desc);
void lan_stop(Lan *lan);

// Has the host's world be hosted again, on another port, after it has been left.
void lan_host(Lan *lan, LanDesc desc);

// A game that has yet to join: that one, or a new one. The text of its config may be null.
Rig *lan_add(Lan *lan, Rig game);
Rig *lan_add_game(Lan *lan, const char *config);

// The address and the password may be left out.
Guest *lan_begin_join(Lan *lan, Rig *guest, JoinDesc desc);

// The same to its end. Returns why it did not get in, or null.
const char *lan_try_join(Lan *lan, Rig *guest, JoinDesc desc);

// Fails the test unless it gets in.
void lan_join_with(Lan *lan, Rig *guest, JoinDesc desc);

// A new game that has joined under that name.
Rig *lan_join(Lan *lan, const char *name);

// Begins a connection that joins and answers as a guest does, but never opens the world, and so
// costs little. All callers have the host's own key.
Guest *lan_call(Lan *lan, const char *name, const char *password);
Guest *lan_call_and_get_in(Lan *lan, const char *name);

// A frame for each, of one tick's length.
void lan_frame(Lan *lan);
void lan_pass(Lan *lan, float seconds);

// Lets so long go by in a single frame.
void lan_skip(Lan *lan, double seconds);

// Pauses until all has arrived. Fails the test unless each guest who is playing has the host's
// hash, and there have been just so many desyncs.
void lan_check_hashes(Lan *lan, int desyncs);

static inline Host *lan_inside(const Lan *lan)
{
    return lan->host.console->net.host;
}

static inline Guest *guest_of(const Rig *rig)
{
    return rig->console->net.guest;
}

// Lets time pass until it is lost, and fails the test unless the reason mentions that.
void lan_check_dropped(Lan *lan, const Guest *guest, const char *expected);

// How many lines of its chat mention that.
int times_told(const Rig *rig, const char *text);

// Has the host run words that no console has looked at, and returns its error, to be released with
// text_free. The words are between bars, as in "tp|3|4".
Text lan_ask_directly(Lan *lan, Rig *guest, PlayerNumber speaker, const char *words);
