#include "app/window/landing_spot.h"

#include "terrain/ray.h"

// In metres.
#define RING_GAP 6.0f
#define ELBOW_ROOM 9.0f
#define CROWD_RANGE 60.0f
#define EYE_HEIGHT 1.7f
#define OPEN_AHEAD 25.0f

// Each is worth so many metres of distance.
#define JOSTLING_COST 40.0f // for a creature within elbow room
#define BEHIND_COST 1.0f    // for one at their back, which may come through them
#define BLIND_COST 80.0f
#define HEIGHT_WORTH 6.0f // for a metre of it

enum { RINGS = 24, SPOKES = 32 };

static bool is_open_ground(const Terrain *terrain, Vec2 point)
{
    return terrain_contains(terrain, cell_at(point)) &&
           terrain_flags(terrain, cell_at(point)) == 0 &&
           terrain_height(terrain, point) > terrain->water_level;
}

static float cost_of_crowd(const World *world, LandingDesc desc, Vec2 point)
{
    const Vec2 ahead = vec2_sub(flat(desc.sight), point);
    float cost = 0;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Vec2 offset = vec2_sub(flat(position_of(world, OWNER(world, Mind, row))), point);
        const float squared = vec2_dot(offset, offset);
        if (squared < square(ELBOW_ROOM))
            cost += JOSTLING_COST;
        else if (desc.keeps_out && squared < square(CROWD_RANGE) && vec2_dot(offset, ahead) < 0)
            cost += BEHIND_COST;
    }
    return cost;
}

static float cost_of_view(const Terrain *terrain, LandingDesc desc, Vec2 point)
{
    const vec3s eye = at_height(point, terrain_height(terrain, point) + EYE_HEIGHT);
    const vec3s ahead =
        glms_vec3_add(eye, glms_vec3_scale_as(glms_vec3_sub(desc.sight, eye), OPEN_AHEAD));
    return (ray_is_clear(terrain, eye, ahead) ? 0 : BLIND_COST) -
           (desc.keeps_out ? HEIGHT_WORTH * eye.y : 0);
}

Vec2 landing_choose(const World *world, LandingDesc desc)
{
    Vec2 best = desc.near;
    float least = INFINITY;
    for (int ring = 0; ring < RINGS; ring++)
        for (int spoke = 0; spoke < (ring > 0 ? SPOKES : 1); spoke++) {
            const float distance = RING_GAP * (float)ring;
            const Vec2 point =
                vec2_along(desc.near, yaw_direction(360 * (float)spoke / SPOKES), distance);
            if (!is_open_ground(world->terrain, point))
                continue;
            float cost = distance + cost_of_view(world->terrain, desc, point);
            if (cost < least)
                cost += cost_of_crowd(world, desc, point);
            if (cost < least) {
                least = cost;
                best = point;
            }
        }
    return best;
}
