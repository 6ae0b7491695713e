// Values as bytes. A number takes seven bits to the byte, a float is its four bytes from the
// lowest, and a string is its length and its bytes.
#pragma once

#include <stdint.h>

#include "core/text.h"

void wire_put_number(Text *bytes, uint32_t number);
void wire_put_float(Text *bytes, float number);
void wire_put_string(Text *bytes, const char *string);

// Once it has failed, by running out or by finding what is not allowed, all that it reads is zero.
// So a message is read whole, and checked once.
typedef struct Reader {
    const char *next;
    int left;
    bool failed;
} Reader;

static inline Reader wire_reader(const Text *bytes)
{
    return (Reader){.next = text_string(bytes), .left = bytes->length};
}

// True if all was read, and all was well.
static inline bool wire_is_done(const Reader *reader)
{
    return !reader->failed && reader->left == 0;
}

uint32_t wire_take_number(Reader *reader, uint32_t most);
float wire_take_float(Reader *reader, float low, float high);
void wire_take_bytes(Reader *reader, void *bytes, int count);

// Each is made valid UTF-8. One that does not fit, or has a zero byte, fails.
void wire_take_string(Reader *reader, char *string, size_t size);
Text wire_take_text(Reader *reader);

typedef struct Message {
    uint32_t type;
    Reader body;
} Message;

// The body may be null.
void wire_put_message(Text *bytes, uint32_t type, const Text *body);

// Messages one after another, which may come in pieces. All zero is empty.
typedef struct MessageQueue {
    Text bytes;
    int taken;
} MessageQueue;

typedef enum Peek { PEEK_WHOLE, PEEK_UNFINISHED, PEEK_TOO_LONG } Peek;

// The next message, which is valid until more bytes are added. Of an unfinished one, `body.left` is
// the length that it will have, if that is known yet.
Peek queue_peek(const MessageQueue *queue, int longest, Message *message);

// Takes the message that was just peeked at.
void queue_pop(MessageQueue *queue, const Message *message);

// Where to add bytes.
Text *queue_end(MessageQueue *queue);
