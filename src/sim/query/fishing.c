#include "sim/query/fishing.h"

#include "sim/query/anatomy.h"
#include "sim/query/player.h"
#include "terrain/ray.h"

// A cast at the horizon comes down at the end of the line.
bool fishing_find_cast(const World *world, Entity who, vec3s *bobber)
{
    const Terrain *terrain = world->terrain;
    const float range = kind_in_hand(world, who)->weapon.cast_range;
    const vec3s eye = eye_of(world, who);
    const vec3s direction = player_direction(world, who);
    const float to_surface =
        direction.y < 0 ? (terrain->water_level - eye.y) / direction.y : INFINITY;
    const Vec2 place = vec2_along(flat(eye), flat(direction), clamp(to_surface, 0, range));
    *bobber = at_height(place, terrain->water_level);
    return terrain_flags(terrain, cell_at(place)) & CELL_DEEP &&
           ray_is_clear(terrain, eye, raised(*bobber, 0.5f));
}

Entity fish_on_line(const World *world, Entity who)
{
    const Fishing *line = FIND(world, Fishing, who);
    return line && HAS(world, Mind, line->fish) && is_alive(world, line->fish) &&
                   seconds_since(world, line->bit_at) <= BITE_TIME
               ? line->fish
               : NOBODY;
}
