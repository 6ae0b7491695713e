#include "app/window/ring_camera.h"

#include "sim/read_creature.h"

#define GLIDE_TIME 0.6f
#define BACK 2.2f // metres from the eye
#define UP 2.6f
#define SEES_OVER 1.2f // from any lower, the player would stand in front of the companion
#define CROWN_RADIUS 2.0f
#define PITCH (-62.0f)
#define STEEPEST 89.0f
#define LEAST_DISTANCE 14.0f // which clears the trees

// False near a roof, an upper floor or a tree, which would come between a raised view and the
// ground.
static bool has_headroom(const World *world, Entity player)
{
    const Area near = area_around(flat(position_of(world, player)), BACK + CROWN_RADIUS);
    AREA_EACH (cell, near) {
        if (!terrain_contains(world->terrain, cell))
            continue;
        if (is_covered(world, at_height(cell_centre(cell), eye_of(world, player).y)))
            return false;
        SOLIDS_EACH (link, world->terrain, cell)
            if (kind_of(world, ecs_in_slot(&world->ecs, link->solid.slot))->tag == TAG_TREE)
                return false;
    }
    return true;
}

void ring_camera_update(RingCamera *ring, const World *world, Entity player, float reach,
                        float seconds)
{
    const float step = min_float(seconds / GLIDE_TIME, 1);
    if (reach > 0)
        ring->reach = ring->lift > 0 ? mix(ring->reach, reach, min_float(3 * step, 1)) : reach;
    ring->retreat = min_float(ring->retreat + step, 1);
    ring->rise = clamp(ring->rise + (has_headroom(world, player) ? step : -step), 0, 1);
    ring->lift = clamp(ring->lift + (reach > 0 ? step : -step), 0, 1);
}

static float pitch_towards(vec3s from, vec3s to)
{
    return glm_deg(atan2f(to.y - from.y, vec2_distance(flat(from), flat(to))));
}

// It backs away from the middle of what the panel leaves in sight, as far as walls let it,
// and tilts so that the companion keeps its place in the picture.
static Camera drawn_back(RingCamera ring, const World *world, Entity player, Entity companion,
                         float aside)
{
    enum { TRIES = 16 };
    const float yaw = GET(world, Body, player)->yaw;
    const vec3s eye = eye_of(world, player);
    const vec3s furthest = at_height(vec2_along(flat(eye), yaw_direction(yaw - aside), -BACK),
                                     eye.y + UP * glm_smoothstep(0, 1, ring.rise));
    int clear = TRIES;
    while (clear > 0 && !ray_is_clear(world->terrain, eye,
                                      glms_vec3_lerp(eye, furthest, (float)(clear + 1) / TRIES)))
        clear--;
    const vec3s place =
        glms_vec3_lerp(eye, furthest, glm_smoothstep(0, 1, ring.retreat) * (float)clear / TRIES);
    const vec3s subject = middle_of(world, companion);
    const float tilt = pitch_towards(place, subject) - pitch_towards(eye, subject);
    return (Camera){.eye = place,
                    .yaw = yaw,
                    .pitch = clamp(GET(world, Player, player)->pitch + tilt, -STEEPEST, STEEPEST)};
}

Camera ring_camera_place(RingCamera ring, const World *world, Entity player, Entity companion,
                         float covered)
{
    const float yaw = GET(world, Body, player)->yaw;
    const float spread = tanf(glm_rad(config_video(world->config)->field_of_view / 2));
    const float distance = max_float(ring.reach / spread, LEAST_DISTANCE);
    const Vec2 post = post_of(world, companion);
    const Vec2 aim = vec2_along(post, yaw_direction(yaw + 90), distance * spread * covered);
    const vec3s overhead = glms_vec3_sub(at_height(aim, terrain_height(world->terrain, post)),
                                         glms_vec3_scale(view_direction(yaw, PITCH), distance));
    const Camera behind =
        drawn_back(ring, world, player, companion, glm_deg(atanf(spread * covered)));
    const float eased = glm_smoothstep(0, 1, ring.lift);
    const vec3s eye = glms_vec3_lerp(behind.eye, overhead, eased);
    return (Camera){.eye = eye,
                    .hides_player = eye.y - eye_of(world, player).y < SEES_OVER,
                    .yaw = yaw,
                    .pitch = mix(behind.pitch, PITCH, eased)};
}
