#include "sim/query/anatomy.h"

// Shares of a body's height.
#define CROUCHED 0.62f
#define EYE_LEVEL 0.9f
#define CHEST_LEVEL 0.7f
#define SWIMMER_SUBMERGED 0.7f
#define TREAD_LENGTH 0.577f // half of the golem model's walk

// However tall a creature is, it looks and strikes from below the top of a wall or a boulder.
#define HIGHEST_EYE 1.6f

#define STEP_HEIGHT 0.45f

float hit_points(const World *world, Entity entity)
{
    if (!HAS(world, Health, entity) || !is_alive(world, entity))
        return 0;
    const float left = kind_of(world, entity)->hp - GET(world, Health, entity)->wounds;
    return left > 0 ? left : 1; // `hp` was lowered past its wounds, which does not kill
}

float height_of(const World *world, Entity entity)
{
    const bool crouched =
        is_player(world, entity) && GET(world, Machine, entity)->state == STATE_GROUND_CROUCH;
    return kind_of(world, entity)->height * (crouched ? CROUCHED : 1);
}

Cylinder cylinder_of(const World *world, Entity entity)
{
    const vec3s feet = position_of(world, entity);
    return (Cylinder){flat(feet), kind_of(world, entity)->radius, feet.y,
                      feet.y + height_of(world, entity)};
}

vec3s middle_of(const World *world, Entity entity)
{
    return raised(position_of(world, entity), height_of(world, entity) / 2);
}

vec3s eye_of(const World *world, Entity entity)
{
    const float level = height_of(world, entity) * EYE_LEVEL;
    return raised(position_of(world, entity),
                  is_player(world, entity) ? level : min_float(level, HIGHEST_EYE));
}

vec3s seen_point(const World *world, Entity entity, vec3s position)
{
    return raised(position, min_float(height_of(world, entity) * CHEST_LEVEL, HIGHEST_EYE));
}

float distance_between(const World *world, Entity a, Entity b)
{
    return glms_vec3_distance(position_of(world, a), position_of(world, b));
}

float gap_from(const World *world, Entity from, vec3s position, Entity to)
{
    const Cylinder other = cylinder_of(world, to);
    const float across =
        vec2_distance(flat(position), other.centre) - other.radius - kind_of(world, from)->radius;
    const float up =
        max_float(other.bottom - position.y - height_of(world, from), position.y - other.top);
    return sqrtf(square(max_float(across, 0)) + square(max_float(up, 0)));
}

bool blow_is_clear_from(const World *world, Entity from, vec3s position, Entity to)
{
    return ray_is_clear(world->terrain, seen_point(world, from, position),
                        seen_point(world, to, position_of(world, to)));
}

float seconds_since_tread(const World *world, Entity walker)
{
    const Kind *kind = kind_of(world, walker);
    const Motion *motion = GET(world, Motion, walker);
    const float speed = vec2_length(flat(motion->velocity));
    if (!kind->voice.step_sound[0] || speed < 0.5f || name_equal(kind->voice.step_sound, "none"))
        return INFINITY;
    return fmodf(motion->stride, kind->height * TREAD_LENGTH) / speed;
}

float resting_height(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    const float floor = terrain_walking_height(terrain, point);
    return kind->gait.swims
               ? max_float(floor, terrain->water_level - kind->height * SWIMMER_SUBMERGED)
               : floor;
}

float height_over_ground(const World *world, Entity entity)
{
    const vec3s feet = position_of(world, entity);
    return feet.y - max_float(terrain_walking_height(world->terrain, flat(feet)),
                              world->terrain->water_level);
}

Footprint climber_footprint(const Kind *kind, float feet)
{
    return (Footprint){.radius = kind->radius,
                       .closed = CELL_OUTSIDE,
                       .climb = feet + STEP_HEIGHT,
                       .head = feet + kind->height};
}

float climber_floor(const Terrain *terrain, const Kind *kind, vec3s feet)
{
    Footprint body = climber_footprint(kind, feet.y);
    const float floor = collide_floor(terrain, body, flat(feet));
    if (floor <= feet.y || collide_ceiling(terrain, body, flat(feet)) >= floor + kind->height)
        return floor;
    body.climb = feet.y;
    return max_float(collide_floor(terrain, body, flat(feet)), feet.y);
}

float player_float_height(const Terrain *terrain, const Kind *kind)
{
    return terrain->water_level - kind->height * SWIMMER_SUBMERGED;
}

Solid solid_of(Entity entity, const Body *body, const Kind *kind)
{
    return (Solid){.centre = flat(body->position),
                   .radius = kind->radius,
                   .top = body->position.y + kind->height,
                   .owner = entity.id,
                   .slot = entity.slot};
}
