#include "sim/systems/systems.h"

#include "sim/change/building.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/query/support.h"

// So that a whole town's fall is spread over ticks, and is not one din.
enum { MOST_FALLS_IN_A_TICK = 128, TICKS_BETWEEN_CRASHES = 6 };

void collapse_system(World *world)
{
    int fallen = 0;
    for (int row = ROW_COUNT(world, Falling) - 1; row >= 0 && fallen < MOST_FALLS_IN_A_TICK;
         row--) {
        const Entity piece = OWNER(world, Falling, row);
        if (ROW(world, Falling, row)->at > world->tick || !is_alive(world, piece))
            continue;
        const PlacedPiece placed = placed_of(world, piece);
        if (support_of(world, &placed).strength > 0) {
            ecs_remove(&world->ecs, COLUMN_Falling, piece);
            fixture_index_touch(world->fixtures, placed.space.cell);
            continue;
        }
        world_publish(world, piece, (Event){.type = EVENT_COLLAPSE, .yaw = placed.yaw});
        if (fallen++ == 0 &&
            (world->tick % TICKS_BETWEEN_CRASHES == 0 || ROW_COUNT(world, Falling) == 1))
            world_sound(world, piece, "collapse");
        building_take_apart(world, NOBODY, piece);
    }
}
