// Putting buildings up on the grid, and taking them down.
#pragma once

#include "sim/world.h"

// Where the building in hand would go. The preview and the act are both made from it.
typedef struct Site {
    KindId kind; // NO_SECTION if nothing can be built: no building is in hand, or no cell in range
    Cell cell;
    vec3s position;
    float yaw;
    const char *objection; // null if it can be built
} Site;

Site building_site(const World *world);

// Why the ground, or another building, rules that cell out; null if neither does.
const char *building_objection(const World *world, const Kind *kind, Cell cell);

// True if the player or a living creature is in the cell.
bool cell_has_body(const World *world, Cell cell);

// Removes the plants in the cells where buildings of a kind are about to go. Each of `spots` is a
// point in one such cell.
void building_trample(World *world, const Kind *kind, const Vec2 *spots, int count);

// Puts one up in a trampled cell to which there is no objection.
Entity building_raise(World *world, KindId id, Cell cell, float yaw);

// The building under the crosshair that the player could take back, or nobody.
Entity building_to_dismantle(const World *world);

// Gives it back, and spills what it holds.
void building_dismantle(World *world, Entity building);

// Drops whatever is stored or cooking in it.
void building_spill(World *world, Entity building);

// Opens a door, or closes it.
void building_swing(World *world, Entity door);

// True if the player is under a roof.
bool is_sheltered(const World *world);
