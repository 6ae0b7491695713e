// What players say to each other, and what they are told about each other. It is no part of the
// world.
#pragma once

#include "core/maths.h"
#include "core/name.h"
#include "net/wire.h"

enum { CHAT_SIZE = 512, CHAT_KEPT = 100 };

#define PING_REACH 400.0f // metres

typedef enum ChatType {
    CHAT_SAID,    // by `name`, which is empty for a server's console
    CHAT_PING,    // `name` points at a place
    CHAT_NEWS,    // someone has come or gone, say
    CHAT_WARNING, // for this game's player alone
} ChatType;

// Neither string has anything that could command a terminal.
typedef struct ChatLine {
    ChatType type;
    vec3s place;
    char name[NAME_SIZE], text[CHAT_SIZE];
} ChatLine;

// Each reader has a cursor of its own. All zero is empty.
typedef struct Chat {
    ChatLine *ring;
    int64_t count;
} Chat;

void chat_free(Chat *chat);
void chat_add(Chat *chat, ChatLine line);

// A line from nobody.
ChatLine chat_line(ChatType type, const char *format, ...) PRINTF_LIKE(2);

// The oldest that is kept after the cursor, which moves past it; null if there is none.
const ChatLine *chat_next(const Chat *chat, int64_t *cursor);

// As one line of a log.
void chat_print(const ChatLine *line, Text *text);

void chat_put(Text *bytes, const ChatLine *line);
ChatLine chat_take(Reader *reader);
