// A handle's `data` is its Socket, or null once that is closed and the handle only lingers.
#include "net/socket.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#define LINGER_TIME 2.0

enum { READ_SIZE = 64 << 10, BACKLOG = 128, MOST_LINGERING = 64 };

// Closing a socket with bytes unread resets it, and the other end may then lose our last words.
typedef struct Lingering {
    uv_tcp_t *handle;
    double until;
} Lingering;

struct Network {
    uv_loop_t loop;
    uv_timer_t timer;
    uv_tcp_t listener;
    ARRAY(Socket *) accepted;
    ARRAY(Lingering) lingering; // oldest first
    char buffer[READ_SIZE];
};

typedef struct Write {
    uv_write_t request;
    char bytes[];
} Write;

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void close_handle(uv_tcp_t *handle)
{
    handle->data = NULL;
    uv_close((uv_handle_t *)handle, free_handle);
}

static void end(Socket *socket, int status)
{
    if (socket && !socket->has_ended) {
        socket->has_ended = true;
        error_set(&socket->why, "%s",
                  status == UV_EOF ? "the connection was closed" : uv_strerror(status));
    }
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    Network *network = handle->loop->data;
    (void)wanted;
    *buffer = uv_buf_init(network->buffer, READ_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    Socket *socket = stream->data;
    if (count < 0) {
        uv_read_stop(stream);
        end(socket, (int)count);
    } else if (socket) {
        text_add_bytes(&socket->incoming, buffer->base, (int)count);
    }
}

static void open_handle(Socket *socket)
{
    socket->handle = NEW(uv_tcp_t, 1);
    uv_tcp_init(&socket->network->loop, socket->handle);
    socket->handle->data = socket;
}

static void begin_reading(Socket *socket)
{
    struct sockaddr_storage peer;
    int size = sizeof peer;
    if (uv_tcp_getpeername(socket->handle, (struct sockaddr *)&peer, &size) == 0)
        uv_ip_name((const struct sockaddr *)&peer, socket->peer, sizeof socket->peer);
    socket->is_connected = true;
    uv_tcp_nodelay(socket->handle, 1);
    uv_read_start((uv_stream_t *)socket->handle, lend_buffer, on_read);
}

Network *network_new(Error *error)
{
    Network *network = NEW(Network, 1);
    const int status = uv_loop_init(&network->loop);
    if (status < 0) {
        error_set(error, "the network cannot be used: %s", uv_strerror(status));
        free(network);
        return NULL;
    }
    network->loop.data = network;
    uv_timer_init(&network->loop, &network->timer);
    return network;
}

static void stop_lingering(Network *network, int count)
{
    Lingering *all = network->lingering.items;
    for (int i = 0; i < count; i++)
        close_handle(all[i].handle);
    ARRAY_REMOVE(network->lingering, 0, count);
}

static void close_member(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

void network_free(Network *network)
{
    if (!network)
        return;
    for (Socket *socket; (socket = network_accept(network));)
        socket_close(socket);
    uv_run(&network->loop, UV_RUN_NOWAIT);
    stop_lingering(network, network->lingering.count);
    uv_walk(&network->loop, close_member, NULL);
    uv_run(&network->loop, UV_RUN_DEFAULT);
    uv_loop_close(&network->loop);
    ARRAY_FREE(network->accepted);
    ARRAY_FREE(network->lingering);
    free(network);
}

static void on_timer(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

void network_run(Network *network, double seconds)
{
    if (seconds > 0) {
        uv_update_time(&network->loop);
        uv_timer_start(&network->timer, on_timer, (uint64_t)(seconds * 1000) + 1, 0);
    }
    uv_run(&network->loop, seconds > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
    uv_timer_stop(&network->timer);
    while (network->lingering.count > 0 && network->lingering.items[0].until < clock_seconds())
        stop_lingering(network, 1);
}

// To be released with uv_freeaddrinfo; or null.
static struct addrinfo *resolve(Network *network, const Address *address, Error *error)
{
    char port[8];
    uv_getaddrinfo_t request;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    snprintf(port, sizeof port, "%u", (uint16_t)address->port);
    const int status = uv_getaddrinfo(&network->loop, &request, NULL, address->name, port, &hints);
    if (status < 0)
        error_set(error, "no computer called %s can be found (%s)", address->name,
                  uv_strerror(status));
    return status < 0 ? NULL : request.addrinfo;
}

static void on_connection(uv_stream_t *listener, int status)
{
    Network *network = listener->loop->data;
    if (status < 0)
        return;
    Socket *socket = NEW(Socket, 1);
    socket->network = network;
    open_handle(socket);
    uv_accept(listener, (uv_stream_t *)socket->handle);
    begin_reading(socket);
    ARRAY_PUSH(network->accepted, socket);
}

static int port_of(const uv_tcp_t *handle)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } own = {0};
    int size = sizeof own;
    uv_tcp_getsockname(handle, &own.any, &size);
    return ntohs(own.any.sa_family == AF_INET6 ? own.v6.sin6_port : own.v4.sin_port);
}

bool network_listen(Network *network, Address *address, Error *error)
{
    struct addrinfo *found = resolve(network, address, error);
    if (!found)
        return false;
    uv_tcp_init(&network->loop, &network->listener);
    int status = uv_tcp_bind(&network->listener, found->ai_addr, 0);
    uv_freeaddrinfo(found);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&network->listener, BACKLOG, on_connection);
    if (status < 0)
        return FAIL(error, "cannot listen on %s: %s%s", address_text(address).text,
                    uv_strerror(status), status == UV_EADDRINUSE ? "; choose another port" : "");
    address->port = port_of(&network->listener);
    return true;
}

Socket *network_accept(Network *network)
{
    if (network->accepted.count == 0)
        return NULL;
    Socket *first = network->accepted.items[0];
    ARRAY_REMOVE(network->accepted, 0, 1);
    return first;
}

static void try_candidates(Socket *socket, int status);

static void on_connect(uv_connect_t *request, int status)
{
    Socket *socket = request->handle->data;
    free(request);
    if (socket && status == 0)
        begin_reading(socket);
    else if (socket)
        try_candidates(socket, status);
}

// A name may stand for several addresses. `status` is why the last did not do.
static void try_candidates(Socket *socket, int status)
{
    while (socket->candidate) {
        const struct sockaddr *address = socket->candidate->ai_addr;
        uv_connect_t *request = NEW(uv_connect_t, 1);
        socket->candidate = socket->candidate->ai_next;
        if (socket->handle)
            close_handle(socket->handle);
        open_handle(socket);
        status = uv_tcp_connect(request, socket->handle, address, on_connect);
        if (status == 0)
            return;
        free(request);
    }
    end(socket, status);
}

Socket *network_connect(Network *network, const Address *address, Error *error)
{
    struct addrinfo *found = resolve(network, address, error);
    if (!found)
        return NULL;
    Socket *socket = NEW(Socket, 1);
    *socket = (Socket){.network = network, .candidates = found, .candidate = found};
    try_candidates(socket, UV_EINVAL);
    return socket;
}

Strings network_own_addresses(void)
{
    Strings addresses = {0};
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) < 0)
        return addresses;
    for (int i = 0; i < count; i++) {
        const struct sockaddr_in *address = &interfaces[i].address.address4;
        char name[PEER_NAME_SIZE];
        if (!interfaces[i].is_internal && address->sin_family == AF_INET &&
            uv_ip4_name(address, name, sizeof name) == 0)
            ARRAY_PUSH(addresses, string_clone(name));
    }
    uv_free_interface_addresses(interfaces, count);
    return addresses;
}

// What was said before a failure is still to be read, and reading then finds the same failure.
static void on_written(uv_write_t *request, int status)
{
    (void)status;
    free(request);
}

void socket_send(Socket *socket, const char *bytes, int count)
{
    if (socket->has_ended || count == 0)
        return;
    Write *write = memory_new(1, sizeof(Write) + (size_t)count);
    const uv_buf_t buffer =
        uv_buf_init(memcpy(write->bytes, bytes, (size_t)count), (unsigned)count);
    if (uv_write(&write->request, (uv_stream_t *)socket->handle, &buffer, 1, on_written) < 0)
        free(write);
}

size_t socket_queued(const Socket *socket)
{
    return uv_stream_get_write_queue_size((const uv_stream_t *)socket->handle);
}

static void on_shut_down(uv_shutdown_t *request, int status)
{
    (void)status;
    free(request);
}

static void linger(Network *network, uv_tcp_t *handle)
{
    uv_shutdown_t *request = NEW(uv_shutdown_t, 1);
    handle->data = NULL;
    if (uv_shutdown(request, (uv_stream_t *)handle, on_shut_down) < 0)
        free(request);
    if (network->lingering.count == MOST_LINGERING)
        stop_lingering(network, 1);
    ARRAY_PUSH(network->lingering, (Lingering){handle, clock_seconds() + LINGER_TIME});
}

void socket_close(Socket *socket)
{
    if (!socket)
        return;
    if (socket->is_connected && !socket->has_ended)
        linger(socket->network, socket->handle);
    else
        close_handle(socket->handle);
    uv_freeaddrinfo(socket->candidates);
    text_free(&socket->incoming);
    free(socket);
}
