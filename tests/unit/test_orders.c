// Orders, and the text that stands for them in a recording.
#include "game/order_text.h"
#include "runner/test.h"
#include "support/random_orders.h"
#include "support/saves.h"

TEST(an_order_and_its_text_do_the_same_and_a_refused_one_does_nothing)
{
    bool done[ORDER_TYPE_COUNT] = {0};
    for (int seed = 1; seed <= soak(3, 60); seed++) {
        const char *config = seed % 2 ? "[world]\nmode = creative\n" : NULL;
        Rig ordered = rig_busy((uint64_t)seed, config);
        Rig typed = rig_busy((uint64_t)seed, config);
        Random random = random_stream((uint64_t)seed, 9);
        for (int i = 0; i < 400; i++) {
            if (i % 40 == 0) {
                random_orders_restock(ordered.console);
                random_orders_restock(typed.console);
            }
            const Order order = random_order(ordered.world, &random);
            Text line = {0};
            if (game_order(ordered.game, &order, NULL, &(Error){0})) {
                done[order.type] = true;
                order_print(ordered.world, &order, &line);
                run(&typed, "%s", line.bytes);
            }
            CHECK(world_hash(ordered.world) == world_hash(typed.world),
                  "seed %d: order %d, `%s`, went differently", seed, order.type,
                  text_string(&line));
            text_free(&line);
            game_step(ordered.game);
            game_step(typed.game);
        }
        rig_stop(&ordered);
        rig_stop(&typed);
    }
    for (int type = 0; type < ORDER_TYPE_COUNT; type++)
        CHECK(done[type], "no order of type %d was accepted", type);
}

// Its text would be refused, and so a recording of it would not play.
TEST(a_pin_is_not_removed_from_just_off_the_map)
{
    Rig rig = rig_start((RigDesc){0});
    run(&rig, "pins add 0 3");
    Order order = {.type = ORDER_UNPIN, .author = FIRST_PLAYER, .pin.point = {-0.25f, 3}};
    assert_false(game_order(rig.game, &order, NULL, &(Error){0}));
    order.pin.point.x = 0.25f;
    assert_true(game_order(rig.game, &order, NULL, &(Error){0}));
    rig_stop(&rig);
}
