#include "render/creatures/eye_clearance.h"

#define ELBOW_ROOM 1.1f
#define CLEARANCE 0.6f // ahead of the eye
// A part counts in full within the first of these to the side of the eye, or above or below it, and
// not at all beyond the second.
#define BRUSHING 0.3f
#define PASSING 0.75f

static bool stands_off(const View *view, Entity entity)
{
    return kind_of(view->world, entity)->role == ROLE_CREATURE && !view->detached;
}

vec3s eye_clearance_place(const View *view, Entity entity, float extent, vec3s position)
{
    if (!stands_off(view, entity))
        return position;
    const float room = ELBOW_ROOM * smooth_step(1.8f, 3.6f, extent);
    const Vec2 offset = vec2_sub(flat(position), flat(view->eye));
    const float nearness = smooth_step(3.5f * room + FLT_EPSILON, 0,
                                       vec2_length(offset) - kind_of(view->world, entity)->radius);
    return at_height(vec2_along(flat(position), vec2_unit(offset), room * nearness), position.y);
}

void eye_clearance_bones(const View *view, Entity entity, float extent, const Model *model,
                         mat4s *bones)
{
    const Vec2 body = vec2_sub(flat(view_position(view, entity)), flat(view->eye));
    if (!stands_off(view, entity) || vec2_length(body) > 2 * extent)
        return;
    const vec3s away = at_height(vec2_unit(body), 0);
    float retreat = 0;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_MIDDLE]) {
        const vec3s offset =
            glms_vec3_sub(glms_mat4_mulv3(bones[vertex->bone], vertex->position, 1), view->eye);
        const float ahead = glms_vec3_dot(offset, away);
        if (CLEARANCE - ahead <= retreat)
            continue;
        const float aside = glms_vec3_distance(offset, glms_vec3_scale(away, ahead));
        retreat = max_float(retreat, (CLEARANCE - ahead) * smooth_step(PASSING, BRUSHING, aside));
    }
    for (int bone = 0; bone < model->bone_count; bone++)
        bones[bone].col[3] = glms_vec4_muladds(glms_vec4(away, 0), retreat, bones[bone].col[3]);
}
