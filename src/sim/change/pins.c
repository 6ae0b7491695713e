#include "sim/change/pins.h"

#include <string.h>

#include "sim/query/pieces.h"
#include "sim/query/pins.h"
#include "sim/query/placement.h"

#define SAME_SPOT 2.0f

bool pins_put(World *world, Entity who, Vec2 point, const char *name, Error *error)
{
    Pins *pins = GET(world, Pins, who);
    char stored[NAME_SIZE] = "";
    if (!placement_check_on_map(world, point, error))
        return false;
    if (name[0] && !(name_store(stored, name) && is_fit_for_sign(stored)))
        return FAIL(error, "a pin's name is up to %d letters, digits and spaces, with a letter",
                    NAME_SIZE - 1);
    int index = pin_near(pins, point, SAME_SPOT);
    if (index < 0 && pins->count == MAX_PINS)
        return FAIL(error, "the map has the limit of %d pins; take one out first", MAX_PINS);
    if (index < 0) {
        index = pins->count++;
        pins->points[index] = point;
    }
    memcpy(pins->names[index], stored, NAME_SIZE);
    return true;
}

bool pins_remove(World *world, Entity who, Vec2 point, Error *error)
{
    Pins *pins = GET(world, Pins, who);
    const int index = pin_near(pins, point, SAME_SPOT);
    if (index < 0)
        return FAIL(error, "there is no pin within %g m of that", (double)SAME_SPOT);
    const int last = --pins->count;
    pins->points[index] = pins->points[last];
    memmove(pins->names[index], pins->names[last], NAME_SIZE);
    pins->points[last] = (Vec2){0, 0};
    memset(pins->names[last], 0, NAME_SIZE);
    return true;
}
