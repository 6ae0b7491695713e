// What a host and its guests say to each other, and the limits on it. docs/multiplayer.md states
// the same for players.
//
// A message is its type, its length, and the values that are listed here, as wire.h writes them.
#pragma once

// Raise it when any message changes.
enum { PROTOCOL_VERSION = 1 };

enum { DEFAULT_PORT = 27760 };

typedef enum MessageType {
    // The handshake: see handshake.h.
    MESSAGE_CHALLENGE,
    MESSAGE_CREDENTIALS,

    // From a guest.
    MESSAGE_ASKED_ORDER, // the tick that it asks for, and an order
    MESSAGE_COMMAND,     // 0 or, for another speaker, their number plus 1; and words
    MESSAGE_PING,     // its own count of ticks, its time in ms, and the round trip that it has seen
    MESSAGE_MISMATCH, // a check has failed

    // Either way.
    MESSAGE_CHAT, // see chat.h

    // From the host, to be acted on as they arrive.
    MESSAGE_PONG,    // the tick at which a ping came, and its two numbers
    MESSAGE_MEMBERS, // for each guest a name, a round trip, and whether they are an op
    MESSAGE_MODS,    // for each a name, and whether it has models or sounds
    MESSAGE_GOODBYE, // why

    // From the host, to be acted on in this order as the guest's world gets there.
    MESSAGE_WORLD,  // the guest's number, whether it mends a mismatch, the size of a save, its
                    // size with a config after it, and both of those deflated
    MESSAGE_TICKS,  // how many to run
    MESSAGE_ORDER,  // the author's number, and an order
    MESSAGE_CONFIG, // the lines of game/carried_config.h
    MESSAGE_PACE,   // whether it is paused, and the timescale
    MESSAGE_CHECK,  // a slice of the world, and its hash
    MESSAGE_ANSWER, // to its oldest order: nothing, or why it was refused, which may be empty
    MESSAGE_REPLY,  // to the oldest command: its JSON, text, warnings and error
    MESSAGE_TYPE_COUNT
} MessageType;

enum {
    MAX_GUESTS = 16,
    MAX_HANDSHAKES = 32,
    MAX_GUEST_MESSAGE = 16 << 10, // bytes
    MAX_HOST_MESSAGE = 256 << 20,
    MAX_QUEUED_BYTES = 4 << 20, // for one guest, besides a world
    MESSAGE_RATE = 300,         // a second, from one guest
    MESSAGE_BURST = 1000,
    CHAT_RATE = 3,
    CHAT_BURST = 60,
    MAX_MENDS = 5, // in a minute
    HASH_SLICES = 20,
    LONGEST_PING_MS = 60000,
};

// In seconds.
#define HANDSHAKE_TIME 10.0
#define GUESS_INTERVAL 1.0
#define GUEST_SILENCE 60.0 // that a host puts up with
#define HOST_SILENCE 30.0
#define SEND_INTERVAL 0.03
#define CHECK_INTERVAL 0.1
#define PING_INTERVAL 0.1
