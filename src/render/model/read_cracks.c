// Cracks: jagged lines where a few planes cut the shapes that have been read so far. Each has a
// bone, by which it is hidden until the thing is that badly hurt.
#include "render/model/reader.h"

#define CRACK_COLOUR 0x4C4446

static void add_strip(Triangles *strips, vec3s from, vec3s to, vec3s normal, float width, int bone)
{
    const vec3s across = glms_vec3_scale(
        glms_vec3_normalize(glms_vec3_cross(normal, glms_vec3_sub(to, from))), width);
    const vec3s lift = glms_vec3_scale(normal, width / 2);
    from = glms_vec3_add(from, lift);
    to = glms_vec3_add(to, lift);
    const int first = strips->count;
    triangles_add_quad(strips, glms_vec3_sub(from, across), glms_vec3_sub(to, across),
                       glms_vec3_add(to, across), glms_vec3_add(from, across),
                       rgba(CRACK_COLOUR, 0));
    for (int i = first; i < strips->count; i++)
        strips->items[i].bone = (uint8_t)bone;
}

static void crack_face(Triangles *strips, const Vertex *face, vec4s plane, float width, int bone)
{
    vec3s ends[3];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const vec3s a = face[i].position;
        const vec3s b = face[(i + 1) % 3].position;
        const float from = glms_vec3_dot(glms_vec3(plane), a) - plane.w;
        const float to = glms_vec3_dot(glms_vec3(plane), b) - plane.w;
        if (from * to < 0)
            ends[count++] = glms_vec3_lerp(a, b, from / (from - to));
    }
    if (count != 2)
        return;
    const vec3s normal = triangle_normal(face[0].position, face[1].position, face[2].position);
    const vec3s kink =
        glms_vec3_lerp(glms_vec3_lerp(ends[0], ends[1], 0.5f), face[bone % 3].position, 0.3f);
    add_strip(strips, ends[0], kink, normal, width, bone);
    add_strip(strips, kink, ends[1], normal, width * 0.45f, bone);
}

bool read_cracks(ModelReader *reader)
{
    Model *model = reader->model;
    if (model->first_crack > 0 || model->bone_count + CRACKS > MAX_BONES)
        return FAIL(reader->error, "cracks can be given once, and need %d of the %d bones", CRACKS,
                    MAX_BONES);
    Triangles *faces = &model->triangles[DETAIL_NEAR];
    Triangles strips = {0};
    model->first_crack = model->bone_count;
    for (int i = 0; i < CRACKS; i++) {
        const vec3s normal = view_direction(20 + 53 * (float)i, i % 2 ? 35 : -15);
        const vec4s plane = glms_vec4(normal, normal.y * model->height * 0.45f);
        for (int first = 0; first < faces->count; first += 3)
            crack_face(&strips, &faces->items[first], plane, 0.005f * model->radius,
                       model->bone_count);
        model->bones[model->bone_count++] = (Bone){.twin = NO_BONE};
    }
    ARRAY_EACH (const Vertex, vertex, strips)
        ARRAY_PUSH(*faces, *vertex);
    ARRAY_FREE(strips);
    return true;
}
