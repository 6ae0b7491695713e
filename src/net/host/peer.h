// The inside of a host: one connection, and what the host's parts share.
#pragma once

#include "core/thread.h"
#include "game/game.h"
#include "net/handshake.h"
#include "net/host/command_hook.h"
#include "net/host/rate_limit.h"

typedef enum PeerStage {
    PEER_CONNECTED,
    PEER_CHALLENGED,
    PEER_WAITING, // for its password to be looked at
    PEER_WRONG,   // which it will be told in a while
    PEER_PLAYING,
    PEER_GONE, // and yet to be freed
} PeerStage;

// Why a guest is to be sent the world.
typedef enum WorldNeed {
    NEEDS_NOTHING,
    NEEDS_RESYNC, // its world has gone wrong, and runs on until it gets another
    NEEDS_WORLD,  // so the host's changes are of no use to it
} WorldNeed;

// An order from a guest, which waits for the tick at which they predicted it.
typedef struct HeldOrder {
    Order order;
    Tick tick;
    double deadline; // in case the ticks stop
} HeldOrder;

typedef struct Ping {
    uint32_t guest_clock, guest_ms; // to be sent back
    Tick tick;
    double at; // when it came, or 0 if it has been answered
} Ping;

typedef struct Peer {
    Link link;
    PeerStage stage;
    double since;
    Credentials credentials;
    bool is_op;
    bool is_aside; // out of the world, until it is heard from again

    WorldNeed need;
    bool is_in_transfer;  // a world is being packed for it
    bool transfer_mends;  // which replaces one that went wrong
    PlayerNumber number;  // in that world
    Text held;            // messages that must follow the world that it is about to get
    size_t world_size;    // of what may still be in its socket's queue
    double world_sent_at; // the last of it

    ARRAY(HeldOrder) orders; // oldest first
    bool has_been_watching;  // its orders have been refused, as time is rewound
    Ping ping;
    int ping_ms;
    bool is_urgent; // someone is waiting for what is in its outbox
    RateLimit messages, chat, mends;
} Peer;

// A world that is being deflated, on a thread, for the peers that are in the transfer.
typedef struct Transfer {
    Thread *thread;
    Text bytes, deflated;
    int save_size; // the config follows it
    double began_at;
} Transfer;

// Wrong passwords slow down the addresses that hash to the same one of so many buckets.
enum { GUESS_BUCKETS = 16 };

typedef struct Host {
    Game *game;
    NetStatus *status;
    CommandHook commands;
    Network *network;
    Address address;
    Identity identity;
    Lock lock;
    char *ops_file, *bans_file;
    ARRAY(Peer *) peers; // oldest first
    double now;
    double next_guess[GUESS_BUCKETS];
    RateLimit complaints; // in the log, about strangers
    RateLimit jump_notices;
    bool is_paused_by_op;
    double op_seen_at;
    bool has_jumped; // to another world or time, where its guests may not be

    // What guests have been told, and what is kept back in case more of the same follows.
    Transfer transfer;
    CarriedConfig config;
    Text mods;
    bool paused;
    float timescale;
    int untold_ticks;
    Order untold_look;
    bool has_untold_look;
    int slice;
    double sent_at, checked_at, listed_at;
} Host;

#define GUESTS_EACH(peer, host)                                                                    \
    for (int index_ = 0; index_ < (host)->peers.count; index_++)                                   \
        for (Peer *peer = (host)->peers.items[index_]; (peer) && (peer)->stage == PEER_PLAYING;    \
             (peer) = NULL)

// The guest of that name, or null.
Peer *peer_named(const Host *host, const char *name);

// Nobody unless they are in the world.
Entity peer_player(const Host *host, const Peer *peer);

// Takes a player out of the world, with nothing left lifted.
void peer_unseat(Host *host, Entity who);

void peer_release_keys(Host *host, const Peer *peer);

// Shows it here and to every guest.
void peers_announce(Host *host, ChatLine line);

// Brings the list in its status up to date.
void peers_list(Host *host);

// Tells it why, and ends it. With null, it has gone of its own accord. It stays in memory until the
// host next sends.
void peer_drop(Host *host, Peer *peer, const char *why);

void peer_free(Peer *peer);
