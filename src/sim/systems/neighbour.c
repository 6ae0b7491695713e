#include "sim/systems/systems.h"

// About the size of the questions asked of these indexes.
#define SENSE_CELL 8.0f

void neighbour_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity animal = OWNER(world, Mind, row);
        const Body *body = GET(world, Body, animal);
        const Role role = config_kind(world->config, body->kind)->role;
        if (role_in(role, FOR_ANIMALS) && GET(world, Health, animal)->died_at == NEVER)
            neighbours_add(role == ROLE_HUNTER ? &world->hunters : &world->prey,
                           (Neighbour){.position = flat(body->position), .slot = animal.slot});
    }

    neighbours_sort(&world->hunters, SENSE_CELL);
    neighbours_sort(&world->prey, SENSE_CELL);
}
