#include "render/creatures/footing.h"

#define STEEPEST 0.85f      // rise over run
#define HIGHEST_AFOOT 0.25f // above the ground, at which it still has any hold on it
#define PITCH_SHARE 0.8f    // of the slope, by which its legs lean
#define ROLL_SHARE 0.45f
#define LENGTH_ON_GROUND 0.65f // of its model's, as head and tail overhang
#define FURTHEST_LIFT 0.3f     // of a leg's length

// From 0 to 1: on a floor, in the air or in a pool, the slope is nothing to it.
static float share_on_ground(const View *view, Entity mover)
{
    const Terrain *terrain = view->world->terrain;
    const vec3s feet = position_of(view->world, mover);
    if (terrain_flags(terrain, cell_at(flat(feet))) & CELL_POOL)
        return 0;
    return smooth_step(HIGHEST_AFOOT, HIGHEST_AFOOT / 4,
                       feet.y - terrain_base_height(terrain, flat(feet)));
}

static float slope_along(const Terrain *terrain, Vec2 middle, Vec2 way, float reach)
{
    const float rise = terrain_base_height(terrain, vec2_along(middle, way, reach)) -
                       terrain_base_height(terrain, vec2_along(middle, way, -reach));
    return clamp(rise / (2 * reach), -STEEPEST, STEEPEST);
}

mat4s footing_tilt(const View *view, Entity mover, const Model *model, vec3s position)
{
    const Terrain *terrain = view->world->terrain;
    const float radius = kind_of(view->world, mover)->radius;
    const float share = share_on_ground(view, mover);
    const Vec2 ahead = yaw_direction(view_yaw(view, mover));
    const float length = radius * max_float(LENGTH_ON_GROUND * model->half.z / model->radius, 1);
    const float climb = share * slope_along(terrain, flat(position), ahead, length);
    const float camber = share * slope_along(terrain, flat(position), vec2_right(ahead), radius);
    mat4s matrix = GLMS_MAT4_IDENTITY;
    matrix.col[0] = glms_vec4(glms_vec3_normalize(VEC3(1, camber, 0)), 0);
    matrix.col[1] =
        glms_vec4(glms_vec3_normalize(VEC3(-ROLL_SHARE * camber, 1, PITCH_SHARE * climb)), 0);
    matrix.col[2] = glms_vec4(glms_vec3_normalize(VEC3(0, -climb, 1)), 0);
    return matrix;
}

// The body comes down to the lowest foot, so that no leg is pulled from its socket. A gait has a
// correction for the body, and then one for each hip.
void footing_add(const View *view, Entity mover, Pose *pose, float weight)
{
    const Model *model = pose->model;
    const Clip *walk = &model->clips[CLIP_WALK];
    if (model->follows_slope || pose->bone_count < model->bone_count ||
        walk->corrections.count == 0)
        return;
    const Terrain *terrain = view->world->terrain;
    const Kind *kind = kind_of(view->world, mover);
    const Vec2 middle = flat(view_position(view, mover));
    const Vec2 ahead = yaw_direction(view_yaw(view, mover));
    const float share = weight * share_on_ground(view, mover);
    const float climb = share * slope_along(terrain, middle, ahead, kind->radius);
    const float camber = share * slope_along(terrain, middle, vec2_right(ahead), kind->radius);
    if (climb == 0 && camber == 0)
        return;
    mat4s bones[MAX_BONES];
    pose_matrices(pose, GLMS_MAT4_IDENTITY, bones);
    float lowest = 0;
    for (int i = 1; i < walk->corrections.count; i++) {
        const int hip = walk->corrections.items[i].bone;
        const vec3s pivot = model->bones[hip].pivot;
        const vec3s foot = glms_mat4_mulv3(bones[hip], VEC3(pivot.x, 0, pivot.z), 1);
        const float most = FURTHEST_LIFT * pivot.y;
        const float lift = clamp(camber * foot.x - climb * foot.z, -most, most);
        pose->channels[hip][CHANNEL_Y] += lift;
        lowest = min_float(lowest, lift);
    }
    pose->channels[0][CHANNEL_Y] += lowest;
    for (int i = 1; i < walk->corrections.count; i++)
        pose->channels[walk->corrections.items[i].bone][CHANNEL_Y] -= lowest;
}
