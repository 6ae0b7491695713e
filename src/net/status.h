// What a host or a guest has to show for itself, and what the two have in common.
#pragma once

#include "core/memory.h"
#include "net/chat.h"
#include "net/socket.h"

// One who is playing over the network.
typedef struct Member {
    char name[NAME_SIZE];
    int ping_ms;
    bool is_op;
} Member;

// All zero is that of a game that has only been played alone.
typedef struct NetStatus {
    Chat chat;
    ARRAY(Member) guests;
    Traffic traffic;
    int desyncs; // a guest's own; a host's, of all its guests
    int ping_ms; // likewise, of the slowest
    int comings_and_goings;
} NetStatus;

// To a console line that a guest has had its host run.
typedef struct Reply {
    Text json, text, warnings, error;
} Reply;

static inline void reply_free(Reply *reply)
{
    text_free(&reply->json);
    text_free(&reply->text);
    text_free(&reply->warnings);
    text_free(&reply->error);
}

static inline void status_free(NetStatus *status)
{
    chat_free(&status->chat);
    ARRAY_FREE(status->guests);
}
