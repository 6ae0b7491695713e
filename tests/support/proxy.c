#include "support/proxy.h"

#include <math.h>
#include <string.h>

#include "core/random.h"

typedef struct Packet {
    double due;
    int size; // 0 for the end of the connection
} Packet;

// What has come from one end, and is on its way to the other.
typedef struct End {
    Socket *socket;
    Text bytes;
    ARRAY(Packet) packets;
    bool has_ended;
} End;

struct Connection {
    End guest, host;
};

bool proxy_open(Proxy *proxy, int own_port, int host_port, LineQuality line, Error *error)
{
    *proxy = (Proxy){.address = {"127.0.0.1", own_port},
                     .host = {"127.0.0.1", host_port},
                     .line = line,
                     .network = network_new(error)};
    return proxy->network && network_listen(proxy->network, &proxy->address, error);
}

static void end_free(End *end)
{
    socket_close(end->socket);
    text_free(&end->bytes);
    ARRAY_FREE(end->packets);
}

void proxy_cut(Proxy *proxy)
{
    ARRAY_EACH (Connection, connection, proxy->connections) {
        end_free(&connection->guest);
        end_free(&connection->host);
    }
    proxy->connections.count = 0;
}

void proxy_close(Proxy *proxy)
{
    proxy_cut(proxy);
    ARRAY_FREE(proxy->connections);
    network_free(proxy->network);
}

static void take_in(Proxy *proxy, End *from, double now)
{
    Text *incoming = &from->socket->incoming;
    const double chance = (double)(hash_mix(1, ++proxy->dice) % 1000) / 1000;
    const double due = now + proxy->line.delay + chance * proxy->line.jitter;
    if (incoming->length > 0) {
        ARRAY_PUSH(from->packets, (Packet){due, incoming->length});
        text_add_bytes(&from->bytes, incoming->bytes, incoming->length);
        if (proxy->tap)
            text_add_bytes(proxy->tap, incoming->bytes, incoming->length);
        text_truncate(incoming, 0);
    }
    if (from->socket->has_ended && !from->has_ended)
        ARRAY_PUSH(from->packets, (Packet){due, 0});
    from->has_ended = from->socket->has_ended;
}

// False once the end of the connection has got there.
static bool pass_on(Proxy *proxy, End *from, const End *to, double now)
{
    take_in(proxy, from, now);
    Packet *packets = from->packets.items;
    while (from->packets.count > 0 && fmax(packets->due, proxy->line.stall_until) <= now &&
           (to->socket->is_connected || to->socket->has_ended)) {
        if (packets->size == 0)
            return false;
        socket_send(to->socket, from->bytes.bytes, packets->size);
        text_drop_start(&from->bytes, packets->size);
        memmove(packets, packets + 1, (size_t)--from->packets.count * sizeof *packets);
    }
    return true;
}

void proxy_run(Proxy *proxy, double now)
{
    network_run(proxy->network, 0);
    for (Socket *guest; (guest = network_accept(proxy->network));) {
        Socket *host = network_connect(proxy->network, &proxy->host, &(Error){0});
        ARRAY_PUSH(proxy->connections, (Connection){.guest.socket = guest, .host.socket = host});
    }
    for (int i = proxy->connections.count - 1; i >= 0; i--) {
        Connection *connection = &proxy->connections.items[i];
        if (pass_on(proxy, &connection->guest, &connection->host, now) &&
            pass_on(proxy, &connection->host, &connection->guest, now))
            continue;
        end_free(&connection->guest);
        end_free(&connection->host);
        *connection = proxy->connections.items[--proxy->connections.count];
    }
}
