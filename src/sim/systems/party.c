#include "sim/systems/systems.h"

#include "sim/change/arrivals.h"
#include "sim/change/revival.h"

void party_system(World *world)
{
    revivals_check(world);
    arrivals_tend(world);
}
