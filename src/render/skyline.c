#include "render/skyline.h"

#include <string.h>

// A ring is this far out, times the square of its number. They are numbered from FIRST_RING.
#define RING_SCALE 0.22f
enum { FIRST_RING = 3 };

// The ground is drawn coarser with distance, and may then lie this much lower than it is.
#define SAG 0.15f
#define SAG_PER_METRE 0.012f

static float ring_radius(int ring)
{
    return RING_SCALE * square((float)(ring + FIRST_RING));
}

static int wrapped(int bearing)
{
    return (bearing + 2 * SKYLINE_BEARINGS) % SKYLINE_BEARINGS;
}

static void trace_bearing(Skyline *skyline, const Terrain *terrain, int bearing)
{
    const Vec2 way = yaw_direction((float)bearing);
    float steepest = -INFINITY;
    for (int ring = 0; ring < SKYLINE_RINGS; ring++) {
        const float distance = ring_radius(ring);
        const Vec2 place = vec2_along(flat(skyline->eye), way, distance);
        const float height = terrain_flags(terrain, cell_at(place)) & (CELL_POOL | CELL_OUTSIDE)
                                 ? -INFINITY
                                 : terrain_base_height(terrain, place);
        // The bed of deep water is not drawn.
        if (height > terrain->water_level)
            steepest =
                max_float(steepest, (height - SAG - skyline->eye.y) / distance - SAG_PER_METRE);
        skyline->slopes[ring][bearing] = steepest;
    }
    skyline->is_traced[bearing] = true;
}

void skyline_trace(Skyline *skyline, const Terrain *terrain, vec3s eye, float yaw, float half_angle)
{
    skyline->eye = eye;
    memset(skyline->is_traced, 0, sizeof skyline->is_traced);
    // From below, the ground cannot be seen.
    if (eye.y <= terrain_base_height(terrain, flat(eye)))
        return;
    const int middle = (int)angle_between(0, yaw);
    const int reach = (int)min_float(half_angle, 180);
    for (int bearing = middle - reach; bearing < middle + reach; bearing++)
        trace_bearing(skyline, terrain, wrapped(bearing));
}

bool skyline_hides(const Skyline *skyline, vec3s top, float radius)
{
    const Vec2 offset = vec2_sub(flat(top), flat(skyline->eye));
    const float distance = vec2_length(offset);
    const float nearest = distance - radius;
    const int ring =
        (int)min_float(sqrtf(positive_part(nearest) / RING_SCALE), SKYLINE_RINGS + FIRST_RING - 1) -
        FIRST_RING;
    if (ring < 0 || radius > nearest)
        return false;
    const float rise = top.y - skyline->eye.y;
    const float slope = rise / (rise > 0 ? nearest : distance + radius);
    const float middle = arctangent(offset.x, -offset.z) + SKYLINE_BEARINGS;
    const float half_angle = glm_deg(radius / nearest);
    for (int i = (int)(middle - half_angle); i <= (int)(middle + half_angle) + 1; i++)
        if (!skyline->is_traced[wrapped(i)] || slope > skyline->slopes[ring][wrapped(i)])
            return false;
    return true;
}
