// Where a building can go, and which can be taken down.
#pragma once

#include "sim/data/world.h"

// Where the building in hand would go. The preview and the act are both made from it.
typedef struct Site {
    KindId kind; // NO_SECTION if nothing can be built: no building is in hand, or no cell in range
    Cell cell;
    vec3s position;
    float yaw;
    const char *objection; // null if it can be built
} Site;

Site building_site(const World *world, Entity who);

// Why the ground, or another building, rules that cell out; null if neither does.
const char *building_objection(const World *world, const Kind *kind, Cell cell);

// The building under the crosshair that the player could take back, or nobody.
Entity building_to_dismantle(const World *world, Entity who);
