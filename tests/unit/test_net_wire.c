// Values, orders and addresses as bytes and text.
#include <string.h>

#include "net/address.h"
#include "net/order_wire.h"
#include "runner/test.h"
#include "support/random_orders.h"
#include "support/saves.h"

static void check_only_whole_is_read(const Config *config, const Text *bytes)
{
    for (int length = 0; length < bytes->length; length++) {
        Reader part = {.next = bytes->bytes, .left = length};
        order_take(&part, config);
        CHECK(part.failed, "%d bytes of %d are taken for an order", length, bytes->length);
    }
}

TEST(an_order_does_the_same_after_it_has_been_on_the_wire)
{
    bool done[ORDER_TYPE_COUNT] = {0};
    for (int seed = 1; seed <= soak(3, 60); seed++) {
        const char *mode = seed % 2 ? "[world]\nmode = creative\n" : NULL;
        Rig host = rig_busy((uint64_t)seed, mode);
        Rig guest = rig_busy((uint64_t)seed, mode);
        Random random = random_stream((uint64_t)seed, 9);
        for (int i = 0; i < 400; i++) {
            if (i % 40 == 0) {
                random_orders_restock(host.console);
                random_orders_restock(guest.console);
            }
            const Order order = random_order(host.world, &random);
            Text bytes = {0};
            order_put(&bytes, host.world->config, order);
            check_only_whole_is_read(guest.world->config, &bytes);
            Reader reader = wire_reader(&bytes);
            Order read = order_take(&reader, guest.world->config);
            read.author = order.author;
            const bool is_done = game_order(host.game, &order, NULL, &(Error){0});
            CHECK((wire_is_done(&reader) && game_order(guest.game, &read, NULL, &(Error){0})) ==
                          is_done &&
                      (!is_done || world_hash(host.world) == world_hash(guest.world)),
                  "seed %d: order %d, of type %d, is another after the wire", seed, i, order.type);
            done[order.type] |= is_done;
            text_free(&bytes);
        }
        rig_stop(&host);
        rig_stop(&guest);
    }
    for (int type = 0; type < ORDER_TYPE_COUNT; type++)
        CHECK(done[type], "no order of type %d was carried out", type);
}

TEST(messages_come_out_whole_however_their_bytes_are_cut_up)
{
    static const int sizes[] = {0, 1, 127, 128, 300, 20000};
    Text stream = {0};
    Text body = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        while (body.length < sizes[i])
            text_add(&body, "x");
        wire_put_message(&stream, (uint32_t)sizes[i], &body);
    }
    for (int piece = 1; piece < stream.length; piece = 3 * piece + 1) {
        MessageQueue queue = {0};
        int count = 0;
        for (int at = 0; at < stream.length; at += piece) {
            text_add_bytes(queue_end(&queue), stream.bytes + at,
                           min_int(piece, stream.length - at));
            for (Message message; queue_peek(&queue, INT32_MAX, &message) == PEEK_WHOLE; count++) {
                assert_int_equal(message.type, sizes[count]);
                assert_int_equal(message.body.left, sizes[count]);
                assert_memory_equal(message.body.next, body.bytes, (size_t)sizes[count]);
                queue_pop(&queue, &message);
            }
        }
        assert_int_equal(count, COUNT_OF(sizes));
        text_free(&queue.bytes);
    }
    text_free(&stream);
    text_free(&body);
}

TEST(an_address_is_read_as_people_type_it)
{
    static const char *const pairs[][2] = {{"192.168.1.7", "192.168.1.7:27760"},
                                           {" Example.org:4000 ", "example.org:4000"},
                                           {"[::1]:4000", "[::1]:4000"},
                                           {"::1", "[::1]:27760"},
                                           {"[::1]", "[::1]:27760"},
                                           {"", NULL},
                                           {":4000", NULL},
                                           {"a:0", NULL},
                                           {"a:65536", NULL},
                                           {"a:b", NULL},
                                           {"a b", NULL},
                                           {"a/../b", NULL},
                                           {"a\033", NULL}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Address address;
        const bool is_read = address_parse(pairs[i][0], false, &address, &(Error){0});
        CHECK(is_read == (pairs[i][1] != NULL), "\"%s\" is %s", pairs[i][0],
              is_read ? "read" : "refused");
        if (is_read)
            assert_string_equal(address_text(&address).text, pairs[i][1]);
    }
}
