#include "render/house/quads.h"

static int facing_of(const Quad *quad)
{
    const float level = 0.5f;
    const vec3s normal = vertex_normal(quad->corners);
    const int side = vec2_is_zero(flat(normal))          ? 0
                     : fabsf(normal.x) > fabsf(normal.z) ? 1 + (normal.x > 0)
                                                         : 3 + (normal.z > 0);
    return 3 * side + (normal.y > -level) + (normal.y > level);
}

static void widen(vec3s bounds[2], vec3s value)
{
    bounds[0] = glms_vec3_minv(bounds[0], value);
    bounds[1] = glms_vec3_maxv(bounds[1], value);
}

static void add_quad(const Quad *quad, Facing *facing, Triangles *vertices, Indices *indices)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    const int corners = quad_corner_count(quad);
    const vec3s normal = vertex_normal(quad->corners);
    if (facing->count == 0)
        *facing = (Facing){0, {quad->corners->position, quad->corners->position}, {normal, normal}};
    widen(facing->normals, normal);
    for (int i = 0; i < 3 * (corners - 2); i++, facing->count++)
        ARRAY_PUSH(*indices, (GLuint)(vertices->count + order[i]));
    for (int i = 0; i < corners; i++) {
        ARRAY_PUSH(*vertices, quad->corners[i]);
        widen(facing->positions, quad->corners[i].position);
    }
}

void quad_mesh_upload(QuadMesh *mesh, const Quads *quads)
{
    Triangles vertices = {0};
    Indices indices = {0};
    uint8_t *facings = NEW(uint8_t, quads->count);
    for (int i = 0; i < quads->count; i++)
        facings[i] = (uint8_t)facing_of(&quads->items[i]);
    for (int facing = 0; facing < FACINGS; facing++) {
        mesh->facings[facing].count = 0;
        for (int i = 0; i < quads->count; i++)
            if (facings[i] == facing)
                add_quad(&quads->items[i], &mesh->facings[facing], &vertices, &indices);
    }
    mesh_upload_indexed(&mesh->mesh, &vertices, &indices);
    free(facings);
    ARRAY_FREE(vertices);
    ARRAY_FREE(indices);
}

// It takes the most that a normal times the way to the eye could be.
static bool may_face(const Facing *facing, vec3s eye)
{
    vec3s most = glms_vec3_fill(-INFINITY);
    for (int i = 0; i < 4; i++)
        most = glms_vec3_maxv(most, glms_vec3_mul(facing->normals[i % 2],
                                                  glms_vec3_sub(eye, facing->positions[i / 2])));
    return glms_vec3_hadd(most) > 0;
}

void quad_mesh_draw(const QuadMesh *mesh, vec3s eye)
{
    GLsizei counts[FACINGS];
    const void *offsets[FACINGS];
    int runs = 0;
    size_t first = 0;
    for (const Facing *facing = mesh->facings; facing < mesh->facings + FACINGS; facing++) {
        if (facing->count > 0 && may_face(facing, eye)) {
            offsets[runs] = gl_offset(first * sizeof(GLuint));
            counts[runs++] = facing->count;
        }
        first += (size_t)facing->count;
    }
    if (runs == 0)
        return;
    glBindVertexArray(mesh->mesh.array);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets, runs);
}
