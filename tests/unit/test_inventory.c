#include <string.h>

#include "runner/test.h"
#include "sim/change/pack.h"
#include "sim/data/inventory.h"
#include "support/invariants.h"

typedef struct Census {
    int64_t counts[MAX_SECTIONS], wear;
} Census;

static void tally(Census *census, Stack stack)
{
    if (stack.count == 0)
        return;
    census->counts[stack.item] += stack.count;
    census->wear += stack.wear;
}

// Wherever they are: carried, lifted, worn, stored, lying about, lost, or standing as buildings.
static Census take_census(const World *world)
{
    Census census = {0};
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
            const Stack stack = inventory_get(ROW(world, Inventory, row), slot);
            assert_true(stack.count == 0
                            ? stack.item == NO_SECTION
                            : stack.count <= config_kind(world->config, stack.item)->item.stack);
            assert_true(slot != SLOT_WORN || stack.count == 0 ||
                        config_kind(world->config, stack.item)->item.armour > 0);
            tally(&census, stack);
        }
    for (int row = 0; row < ROW_COUNT(world, Drop); row++)
        tally(&census, stack_of_drop(world, OWNER(world, Drop, row)));
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        if (kind_of(world, OWNER(world, Piece, row))->building.purpose != PURPOSE_PACK)
            tally(&census, (Stack){GET(world, Body, OWNER(world, Piece, row))->kind, 1, 0});
    return census;
}

static void try_order(Rig *rig, Order order)
{
    game_order(rig->game, &order, NULL, &(Error){0});
}

static void act_at_random(Rig *rig, Random *random)
{
    static const Action keys[] = {ACTION_USE,     ACTION_USE,    ACTION_DROP,   ACTION_DISMANTLE,
                                  ACTION_RESPAWN, ACTION_SLOT_1, ACTION_SLOT_3, ACTION_SLOT_6};
    World *world = rig->world;
    const int choice = random_below(random, 100);
    const int slot = random_below(random, INVENTORY_SLOTS + 2) - 1 +
                     (random_below(random, 3) ? 0 : FIRST_CHEST_SLOT);
    if (choice < 72) {
        const Handling handling = (Handling)(choice % 9 == 0 ? HANDLING_DROP : choice % 3);
        try_order(rig, (Order){.type = ORDER_HANDLE, .handle = {slot, handling}});
    } else if (choice < 75) {
        try_order(rig, (Order){.type = ORDER_CLOSE});
    } else if (choice < 79) {
        try_order(rig, (Order){.type = ORDER_HOLD,
                               .item.kind = random_below(random, world->config->sections.count)});
    } else if (choice == 79 && random_below(random, 5) == 0) {
        run(rig, "kill player");
    } else {
        const Entity thing = OWNER(world, Body, random_below(random, ROW_COUNT(world, Body)));
        if (choice % 2 && !is_player(world, thing))
            run(rig, "tp %g %g\nlook at %u", (double)position_of(world, thing).x,
                (double)position_of(world, thing).z + 1.2, thing.id);
        run(rig, "tap %s\nstep %d", action_names[keys[random_below(random, COUNT_OF(keys))]],
            1 + random_below(random, 20));
    }
}

TEST(no_sequence_of_actions_creates_or_destroys_items)
{
    int chest_moves = 0;
    for (int seed = 0; seed < soak(12, 1500); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Rig rig = rig_start((RigDesc){0});
        run(&rig,
            "give stone 250\ngive hide_armour 2\ngive iron_armour\ngive axe 3\ngive wall 120\ngive "
            "chest 3\ngive stick %d\nspawn chest 4 ahead 2\nlook at chest\ntap use\nstep",
            seed % 2 ? 1700 : 5);
        Inventory *own = GET(rig.world, Inventory, first_player(rig.world));
        own->wear[0] = 17;
        own->wear[7] = 5;
        const Census before = take_census(rig.world);
        for (int step = 0; step < 600; step++) {
            act_at_random(&rig, &random);
            const Census after = take_census(rig.world);
            CHECK(memcmp(&before, &after, sizeof before) == 0, "seed %d, step %d", seed, step);
            chest_moves += opened_chest(rig.world, first_player(rig.world)) != NULL;
        }
        rig_stop(&rig);
    }
    assert_true(chest_moves > 200);
}

TEST(stacks_are_split_merged_swapped_and_sent_across)
{
    Rig rig = rig_start((RigDesc){0});
    const Inventory *own = GET(rig.world, Inventory, first_player(rig.world));
    run(&rig, "give stone 9\ngive hide_armour\nslot 2 split\nslot 9 split\nslot 10");
    assert_true(own->counts[1] == 4 && own->counts[8] == 1 && own->counts[9] == 4);
    run(&rig, "slot 10\nslot 2\nslot 9 shift\nslot 3 shift\nexpect player.wearing == hide_armour");
    assert_true(own->counts[1] == 9 && own->counts[8] == 0);
    run(&rig, "slot 2\nslot worn\nslot 1\nslot close\nexpect player.holding == stone\nexpect "
              "player.wearing == hide_armour\nexpect player.inventory.pickaxe == 1");
    run(&rig, "spawn chest ahead 2 as c\nlook at c\ntap use\nstep\nslot 1 shift\nexpect "
              "c.inventory.stone == 9\ntp 5 5\nstep");
    refuse(&rig, "slot chest 1", "no chest is open");
    run(&rig, "slot 2 drop\nwait 3\nexpect count.pickaxe == 1");
    rig_stop(&rig);
}
