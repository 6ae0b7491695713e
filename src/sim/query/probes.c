#include "sim/query/probes.h"

#include "sim/query/minds.h"
#include "terrain/collide.h"
#include "terrain/ray.h"

Vec2 probes_direction(const Actor *patroller)
{
    const Vec2 ahead = yaw_direction(GET(patroller->world, Home, patroller->entity)->yaw);
    const bool sidles = state_traits(patroller->kind, patroller->machine->state) & TRAIT_SIDLES;
    const Vec2 line = sidles ? vec2_right(ahead) : ahead;
    return patroller->mind->side < 0 ? vec2_scale(line, -1) : line;
}

static Probe feel_for_wall(const Terrain *terrain, vec3s feet, Vec2 ahead, float height)
{
    Probe probe = {.from = raised(feet, height)};
    probe.to = at_height(ahead, terrain_base_height(terrain, ahead) + height);
    probe.hit = !ray_is_clear(terrain, probe.from, probe.to);
    return probe;
}

Probes probes_feel(const Actor *patroller)
{
    const Terrain *terrain = patroller->world->terrain;
    const Kind *kind = patroller->kind;
    const vec3s feet = patroller->body->position;
    const Vec2 ahead = vec2_along(flat(feet), probes_direction(patroller),
                                  kind->radius + kind->pastimes.probe_ahead);
    const float floor = terrain_walking_height(terrain, ahead);
    const bool closed = terrain_flags(terrain, cell_at(ahead)) &
                        closed_to_creatures(kind->gait.swims) & ~(unsigned)CELL_WALL;
    const bool into_water = !kind->gait.swims && floor < min_float(terrain->water_level, feet.y);
    return (Probes){
        .ground = {at_height(ahead, feet.y + kind->height / 2),
                   at_height(ahead, feet.y - kind->pastimes.probe_depth),
                   !closed && !into_water && floor >= feet.y - kind->pastimes.probe_depth},
        .low = feel_for_wall(terrain, feet, ahead, kind->height * 0.25f),
        .high = feel_for_wall(terrain, feet, ahead, kind->height * 0.85f),
    };
}
