#include "render/model/measure.h"

#define WIDEST_HANDLE 0.05f // in radius; what is further out is some other part

// Where its edges pass through the middle of the fist.
static float girth_of(const Model *model)
{
    const Mount *grip = model_find_mount(model, MOUNT_GRIP);
    if (!grip)
        return 0;
    const mat4s to_fist = glms_mat4_inv(grip->matrix);
    const Triangles *faces = &model->triangles[DETAIL_NEAR];
    float girth = 0;
    for (int i = 0; i < faces->count; i++) {
        const int next = i % 3 == 2 ? i - 2 : i + 1;
        const vec3s from = glms_mat4_mulv3(to_fist, faces->items[i].position, 1);
        const vec3s to = glms_mat4_mulv3(to_fist, faces->items[next].position, 1);
        if (from.y >= 0 || to.y < 0)
            continue;
        const float radius = vec2_length(flat(glms_vec3_lerp(from, to, from.y / (from.y - to.y))));
        girth = radius < WIDEST_HANDLE ? max_float(girth, radius) : girth;
    }
    return girth;
}

static void measure_whole(Model *model)
{
    vec3s low = {0};
    vec3s high = {0};
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR]) {
        model->extent = max_float(model->extent, glms_vec3_norm(vertex->position));
        low = glms_vec3_minv(low, vertex->position);
        high = glms_vec3_maxv(high, vertex->position);
    }
    model->half = glms_vec3_scale(glms_vec3_sub(high, low), 0.5f);
}

static void measure_bones(Model *model)
{
    vec3s low[MAX_BONES];
    vec3s high[MAX_BONES];
    bool has_shapes[MAX_BONES] = {0};
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR]) {
        const int i = vertex->bone;
        low[i] = has_shapes[i] ? glms_vec3_minv(low[i], vertex->position) : vertex->position;
        high[i] = has_shapes[i] ? glms_vec3_maxv(high[i], vertex->position) : vertex->position;
        model->bones[i].all_glows =
            (model->bones[i].all_glows || !has_shapes[i]) && vertex->colour.alpha > 0;
        has_shapes[i] = true;
    }
    for (int i = 0; i < model->bone_count; i++)
        if (has_shapes[i]) {
            model->bones[i].centre = glms_vec3_center(low[i], high[i]);
            model->bones[i].half = glms_vec3_sub(high[i], model->bones[i].centre);
        }
}

static int count_crack_corners(const Model *model)
{
    const Triangles *triangles = &model->triangles[DETAIL_NEAR];
    int end = triangles->count;
    while (end > 0 && model->first_crack > 0 &&
           triangles->items[end - 1].bone >= model->first_crack &&
           triangles->items[end - 1].bone < model->first_crack + CRACKS)
        end--;
    return triangles->count - end;
}

void model_measure(Model *model)
{
    measure_whole(model);
    model->all_glows = true;
    ARRAY_EACH (const Vertex, vertex, model->triangles[DETAIL_NEAR])
        model->all_glows &= vertex->colour.alpha > 0;
    model->head = max_int(model_find_bone(model, "head"), 0);
    model->girth = girth_of(model);
    model->crack_corners = count_crack_corners(model);
    measure_bones(model);
}
