#include "net/link.h"

#include <string.h>

#include "core/maths.h"
#include "core/utf8.h"
#include "sim/step.h"

#define GAME_NAME "Golemwood "

enum {
    LONGEST_VERSION = 80,
    LENGTH_SIZE = 2,
    LARGEST_FRAME = 16 << 10, // before it is encrypted
    OVERHEAD = crypto_secretstream_xchacha20poly1305_ABYTES,
    HEADER_SIZE = crypto_secretstream_xchacha20poly1305_HEADERBYTES,
};

Link link_new(Socket *socket, bool is_hosts, Traffic *traffic, double now)
{
    Link link = {.socket = socket, .traffic = traffic, .is_hosts = is_hosts, .heard_at = now};
    crypto_kx_keypair(link.public_key, link.secret_key);
    text_format(&link.greeting, GAME_NAME GOLEMWOOD_VERSION " (rules %d, protocol %d)\n",
                RULES_VERSION, PROTOCOL_VERSION);
    text_add_bytes(&link.greeting, (const char *)link.public_key, sizeof link.public_key);
    return link;
}

void link_close(Link *link)
{
    socket_close(link->socket);
    text_free(&link->greeting);
    text_free(&link->inbox.bytes);
    text_free(&link->outbox);
    sodium_memzero(link, sizeof *link);
}

static void send_bytes(Link *link, const void *bytes, int count)
{
    socket_send(link->socket, bytes, count);
    link->traffic->bytes_out += count;
}

static void use_up(Link *link, int count, double now)
{
    text_drop_start(&link->socket->incoming, count);
    link->traffic->bytes_in += count;
    if (count > 0)
        link->heard_at = now;
}

static bool refuse_version(const Link *link, const char *theirs, int length, Error *error)
{
    char version[LONGEST_VERSION + 1];
    string_copy(version, (size_t)length + 1, theirs);
    utf8_sanitise(version, false);
    return FAIL(error, "%s has %s, and this is %.*s; both need the same version",
                link->is_hosts ? "the guest" : "the host", version,
                (int)strcspn(link->greeting.bytes, "\n"), link->greeting.bytes);
}

static bool exchange_keys(Link *link, const uint8_t *greeting)
{
    const size_t size = (size_t)link->greeting.length;
    const uint8_t *own = (const uint8_t *)link->greeting.bytes;
    const uint8_t *their_key = greeting + size - crypto_kx_PUBLICKEYBYTES;
    uint8_t sending_key[crypto_kx_SESSIONKEYBYTES];
    const int status =
        link->is_hosts
            ? crypto_kx_server_session_keys(link->receiving_key, sending_key, link->public_key,
                                            link->secret_key, their_key)
            : crypto_kx_client_session_keys(link->receiving_key, sending_key, link->public_key,
                                            link->secret_key, their_key);
    if (status != 0)
        return false;
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof link->transcript);
    crypto_generichash_update(&hash, link->is_hosts ? own : greeting, size);
    crypto_generichash_update(&hash, link->is_hosts ? greeting : own, size);
    crypto_generichash_final(&hash, link->transcript, sizeof link->transcript);

    uint8_t header[HEADER_SIZE];
    crypto_secretstream_xchacha20poly1305_init_push(&link->sending, header, sending_key);
    send_bytes(link, header, sizeof header);
    sodium_memzero(sending_key, sizeof sending_key);
    sodium_memzero(link->secret_key, sizeof link->secret_key);
    return true;
}

static bool read_greeting(Link *link, double now, Error *error)
{
    const Text *incoming = &link->socket->incoming;
    const char *theirs = text_string(incoming);
    const int length = (int)strcspn(theirs, "\n");
    const int key_at = link->greeting.length - (int)crypto_kx_PUBLICKEYBYTES;
    if (memcmp(theirs, GAME_NAME, (size_t)min_int(incoming->length, sizeof GAME_NAME - 1)) != 0 ||
        length > LONGEST_VERSION || (length < incoming->length && !theirs[length]))
        return FAIL(error, "what is at the other end is not Golemwood");
    if (length == incoming->length)
        return true;
    if (length + 1 != key_at || memcmp(theirs, link->greeting.bytes, (size_t)key_at) != 0)
        return refuse_version(link, theirs, length, error);
    if (incoming->length < link->greeting.length)
        return true;
    if (!exchange_keys(link, (const uint8_t *)theirs))
        return FAIL(error, "the other end's key cannot be used");
    use_up(link, link->greeting.length, now);
    link->stage = LINK_KEYED;
    return true;
}

static void read_header(Link *link, double now)
{
    const Text *incoming = &link->socket->incoming;
    if (incoming->length < HEADER_SIZE)
        return;
    crypto_secretstream_xchacha20poly1305_init_pull(
        &link->receiving, (const uint8_t *)incoming->bytes, link->receiving_key);
    sodium_memzero(link->receiving_key, sizeof link->receiving_key);
    use_up(link, HEADER_SIZE, now);
    link->stage = LINK_OPEN;
}

static bool read_frames(Link *link, double now, Error *error)
{
    const Text *incoming = &link->socket->incoming;
    int done = 0;
    bool is_sound = true;
    while (is_sound && incoming->length - done >= LENGTH_SIZE) {
        const uint8_t *frame = (const uint8_t *)incoming->bytes + done;
        const int size = frame[0] | frame[1] << 8;
        uint8_t plain[LARGEST_FRAME];
        is_sound = size > OVERHEAD && size <= LARGEST_FRAME + OVERHEAD;
        if (!is_sound || incoming->length - done < LENGTH_SIZE + size)
            break;
        is_sound = crypto_secretstream_xchacha20poly1305_pull(&link->receiving, plain, NULL, NULL,
                                                              frame + LENGTH_SIZE, (unsigned)size,
                                                              NULL, 0) == 0;
        if (is_sound)
            text_add_bytes(queue_end(&link->inbox), (const char *)plain, size - OVERHEAD);
        done += LENGTH_SIZE + size;
    }
    use_up(link, done, now);
    return is_sound || FAIL(error, "a message was damaged or changed on its way");
}

bool link_receive(Link *link, double now, Error *error)
{
    const Socket *socket = link->socket;
    if (link->stage == LINK_NEW && socket->is_connected) {
        send_bytes(link, link->greeting.bytes, link->greeting.length);
        link->stage = LINK_GREETED;
    }
    if (link->stage == LINK_GREETED && !read_greeting(link, now, error))
        return false;
    if (link->stage == LINK_KEYED)
        read_header(link, now);
    if (link->stage == LINK_OPEN && !read_frames(link, now, error))
        return false;
    return !socket->has_ended || FAIL(error, "%s", socket->why.message);
}

void link_flush(Link *link)
{
    if (link->stage < LINK_KEYED)
        return;
    Text frames = {0};
    for (int done = 0; done < link->outbox.length; done += LARGEST_FRAME) {
        const int count = min_int(link->outbox.length - done, LARGEST_FRAME);
        uint8_t frame[LENGTH_SIZE + LARGEST_FRAME + OVERHEAD];
        frame[0] = (uint8_t)(count + OVERHEAD);
        frame[1] = (uint8_t)((count + OVERHEAD) >> 8);
        crypto_secretstream_xchacha20poly1305_push(
            &link->sending, frame + LENGTH_SIZE, NULL, (const uint8_t *)link->outbox.bytes + done,
            (unsigned)count, NULL, 0, crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
        text_add_bytes(&frames, (const char *)frame, LENGTH_SIZE + count + OVERHEAD);
    }
    send_bytes(link, frames.bytes, frames.length);
    text_free(&frames);
    text_free(&link->outbox);
}
