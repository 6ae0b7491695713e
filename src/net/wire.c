#include "net/wire.h"

#include <string.h>

#include "core/utf8.h"

enum { LONGEST_NUMBER = 5, MORE = 0x80 };

void wire_put_number(Text *bytes, uint32_t number)
{
    do {
        const char byte = (char)((number & (MORE - 1)) | (number >= MORE ? MORE : 0));
        text_add_bytes(bytes, &byte, 1);
    } while ((number >>= 7) > 0);
}

void wire_put_float(Text *bytes, float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    const char lowest_first[] = {(char)bits, (char)(bits >> 8), (char)(bits >> 16),
                                 (char)(bits >> 24)};
    text_add_bytes(bytes, lowest_first, sizeof lowest_first);
}

void wire_put_string(Text *bytes, const char *string)
{
    wire_put_number(bytes, (uint32_t)strlen(string));
    text_add(bytes, string);
}

// Null if there are not so many.
static const char *take(Reader *reader, int count)
{
    reader->failed |= count > reader->left;
    if (reader->failed)
        return NULL;
    reader->next += count;
    reader->left -= count;
    return reader->next - count;
}

void wire_take_bytes(Reader *reader, void *bytes, int count)
{
    const char *start = take(reader, count);
    if (start)
        memcpy(bytes, start, (size_t)count);
    else
        memset(bytes, 0, (size_t)count);
}

uint32_t wire_take_number(Reader *reader, uint32_t most)
{
    uint64_t number = 0;
    uint8_t byte = MORE;
    for (int i = 0; i < LONGEST_NUMBER && byte & MORE; i++) {
        wire_take_bytes(reader, &byte, 1);
        number |= (uint64_t)(byte & (MORE - 1)) << 7 * i;
    }
    reader->failed |= byte & MORE || number > most;
    return reader->failed ? 0 : (uint32_t)number;
}

float wire_take_float(Reader *reader, float low, float high)
{
    uint8_t bytes[4];
    wire_take_bytes(reader, bytes, sizeof bytes);
    const uint32_t bits =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    float number;
    memcpy(&number, &bits, sizeof number);
    reader->failed |= !(number >= low && number <= high);
    return reader->failed ? 0 : number;
}

Text wire_take_text(Reader *reader)
{
    const int length = (int)wire_take_number(reader, INT32_MAX);
    const char *start = take(reader, length);
    reader->failed |= start && memchr(start, '\0', (size_t)length);
    Text text = {0};
    text_add_bytes(&text, reader->failed ? "" : start, reader->failed ? 0 : length);
    utf8_repair(text.bytes);
    return text;
}

void wire_take_string(Reader *reader, char *string, size_t size)
{
    Text text = wire_take_text(reader);
    reader->failed |= !string_copy(string, size, text.bytes);
    text_free(&text);
}

void wire_put_message(Text *bytes, uint32_t type, const Text *body)
{
    wire_put_number(bytes, type);
    wire_put_number(bytes, body ? (uint32_t)body->length : 0);
    if (body)
        text_add_bytes(bytes, text_string(body), body->length);
}

Peek queue_peek(const MessageQueue *queue, int longest, Message *message)
{
    const int waiting = queue->bytes.length - queue->taken;
    Reader head = {.next = text_string(&queue->bytes) + queue->taken, .left = waiting};
    const uint32_t type = wire_take_number(&head, UINT32_MAX);
    const uint32_t length = wire_take_number(&head, UINT32_MAX);
    if (length > (uint32_t)longest || (head.failed && waiting >= 2 * LONGEST_NUMBER))
        return PEEK_TOO_LONG;
    *message = (Message){type, {.next = head.next, .left = (int)length}};
    return head.failed || head.left < (int)length ? PEEK_UNFINISHED : PEEK_WHOLE;
}

void queue_pop(MessageQueue *queue, const Message *message)
{
    queue->taken = (int)(message->body.next - queue->bytes.bytes) + message->body.left;
}

// Once a world has passed through, its room is given back.
Text *queue_end(MessageQueue *queue)
{
    enum { MOST_KEPT = 64 << 10 };
    if (queue->taken > queue->bytes.length / 2) {
        text_drop_start(&queue->bytes, queue->taken);
        queue->taken = 0;
    }
    if (queue->bytes.length == 0 && queue->bytes.capacity > MOST_KEPT)
        text_free(&queue->bytes);
    return &queue->bytes;
}
