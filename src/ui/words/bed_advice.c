#include "ui/words/bed_advice.h"

#include "sim/read_player.h"

const char *bed_advice(const World *world, Entity bed)
{
    const vec3s head = raised(position_of(world, bed), LEVEL_HEIGHT / 2);
    Cells cells = {0};
    const int inside = room_find(world, space_of(world, bed), LARGEST_BEDROOM, &cells);
    int covered = 0;
    for (int i = 0; i < inside; i++)
        covered += is_covered(world, at_height(cell_centre(cells.items[i]), head.y));
    ARRAY_FREE(cells);
    if (inside == 0)
        return is_covered(world, head) ? "Close a room round it with walls, for better rest"
                                       : "Walls, a roof and furniture give better rest";
    if (covered < inside)
        return covered > 0 ? "Close the gaps in the roof, for better rest"
                           : "Put a roof on this room, for better rest";
    return "The room is sound. Add furniture or a light, for better rest";
}
