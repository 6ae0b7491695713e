#include "sim/systems/systems.h"

// Each is about the size of the questions asked of that index.
#define CROWD_CELL 2.0f
#define SENSE_CELL 8.0f

void neighbour_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        if (GET(world, Health, creature)->died_at != NEVER)
            continue;
        const Kind *kind = kind_of(world, creature);
        const Neighbour neighbour = {flat(position_of(world, creature)),
                                     flat(GET(world, Motion, creature)->velocity), kind->radius,
                                     creature.slot};
        neighbours_add(&world->crowd, neighbour);
        if (kind->role == ROLE_HUNTER)
            neighbours_add(&world->hunters, neighbour);
        else if (role_in(kind->role, FOR_PREY))
            neighbours_add(&world->prey, neighbour);
    }
    neighbours_sort(&world->crowd, CROWD_CELL);
    neighbours_sort(&world->hunters, SENSE_CELL);
    neighbours_sort(&world->prey, SENSE_CELL);
}
