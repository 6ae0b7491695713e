#include "sim/aim.h"

#include "sim/anatomy.h"

Aim aim_cast(const World *world, float reach, AimAt what)
{
    const vec3s eye = eye_of(world, world->player);
    const vec3s direction = view_direction(GET(world, Body, world->player)->yaw,
                                           GET(world, Player, world->player)->pitch);
    const vec3s end = glms_vec3_add(eye, glms_vec3_scale(direction, reach));
    const RayHit hit = ray_cast(world->terrain, eye, end);
    Aim aim = {.met = hit.surface != SURFACE_NONE,
               .tag = hit.surface == SURFACE_WALL ? TAG_BUILDING : TAG_GROUND};
    if (hit.surface == SURFACE_SOLID)
        aim.entity = ecs_in_slot(&world->ecs, hit.solid.slot);

    float nearest = hit.share;
    for (int row = 0; row < ROW_COUNT(world, Body) && reach > 0; row++) {
        const Body *body = &ROWS(world, Body)[row];
        const Vec2 offset = vec2_sub(flat(body->position), flat(eye));
        if (vec2_dot(offset, offset) >
            square(reach * nearest + config_kind(world->config, body->kind)->radius))
            continue;
        const Entity entity = OWNER(world, Body, row);
        if (is_player(world, entity) ||
            (what == AIM_AT_STRIKABLE && !(HAS(world, Health, entity) && is_alive(world, entity))))
            continue;
        const float share = ray_meets_cylinder(eye, end, cylinder_of(world, entity));
        if (share < nearest) {
            nearest = share;
            aim = (Aim){.met = true, .entity = entity};
        }
    }
    if (aim.entity.id)
        aim.tag = kind_of(world, aim.entity)->tag;
    aim.point = glms_vec3_add(eye, glms_vec3_scale(direction, reach * nearest));
    return aim;
}
