#include "render/house/flames.h"

// A fire with a thickness stands against a wall, and burns in a firebox.
Fireplace fireplace_of(const Kind *kind)
{
    const float top = 0.94f * kind->height;
    const float size = 1.15f * kind->radius;
    const vec3s middle = VEC3(0, 0.1f, 0);
    if (has_shape(kind, SHAPE_HUNG))
        return (Fireplace){VEC3(0, 0.9f * kind->height, 0.28f), 1.6f * kind->radius, middle};
    switch (kind->building.purpose) {
    case PURPOSE_NONE:
        return (Fireplace){VEC3(0, 0.8f * kind->height, 0), 0, middle};
    case PURPOSE_FIRE:
        return kind->building.thickness > 0
                   ? (Fireplace){VEC3(0, 0.1f, 0.05f), 0.8f * size, VEC3(0, 0.3f, -0.2f)}
                   : (Fireplace){VEC3(0, 0.08f, 0), size, VEC3(0, 0.72f, 0)};
    case PURPOSE_FURNACE:
        return (Fireplace){VEC3(0, top, 0), size, VEC3(0, 0.1f, -0.55f)};
    case PURPOSE_BEACON:
        return (Fireplace){VEC3(0, top, 0), 3 * size, middle};
    default:
        return (Fireplace){VEC3(0, top, 0), size, middle};
    }
}

vec3s point_on_building(const World *world, Entity building, vec3s point)
{
    const Body *body = GET(world, Body, building);
    const Vec2 front = yaw_direction(body->yaw);
    const Vec2 aside = vec2_along(flat(body->position), vec2_right(front), point.x);
    return at_height(vec2_along(aside, front, -point.z), body->position.y + point.y);
}

vec3s flame_light_position(const World *world, Entity building)
{
    const Fireplace fireplace = fireplace_of(kind_of(world, building));
    return point_on_building(world, building, raised(fireplace.flame, fireplace.size));
}
