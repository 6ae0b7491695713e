#include "app/window/ring_camera.h"

#include "sim/read_creature.h"

#define GLIDE_TIME 0.6f
#define PITCH (-62.0f)
#define LEAST_DISTANCE 14.0f // which clears the trees

void ring_camera_update(RingCamera *ring, float reach, float seconds)
{
    const float step = min_float(seconds / GLIDE_TIME, 1);
    if (reach > 0)
        ring->reach = ring->lift > 0 ? mix(ring->reach, reach, min_float(3 * step, 1)) : reach;
    ring->lift = clamp(ring->lift + (reach > 0 ? step : -step), 0, 1);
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
    const float eased = glm_smoothstep(0, 1, ring.lift);
    return (Camera){.eye = glms_vec3_lerp(eye_of(world, player), overhead, eased),
                    .yaw = yaw,
                    .pitch = mix(GET(world, Player, player)->pitch, PITCH, eased)};
}
