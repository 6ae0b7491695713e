#include "support/party.h"

#include "sim/apply.h"

int count_everywhere(const World *world, const char *item)
{
    const KindId kind = config_find(world->config, item);
    int count = 0;
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        for (int slot = 0; slot < INVENTORY_SLOTS; slot++) {
            const Stack stack = inventory_get(ROW(world, Inventory, row), slot);
            count += stack.item == kind ? stack.count : 0;
        }
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Stack stack = stack_of_drop(world, OWNER(world, Drop, row));
        count += stack.item == kind ? stack.count : 0;
    }
    return count;
}

void remove_first_player(Rig *rig)
{
    Error error;
    CHECK(world_apply(rig->world, &(Order){.type = ORDER_REMOVE_PLAYER, .name = "player"}, NULL,
                      &error),
          "%s", error.message);
}
