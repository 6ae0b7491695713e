#include "render/mesh.h"

vec3s triangle_normal(vec3s a, vec3s b, vec3s c)
{
    const vec3s across = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    // A length whose square underflows is too inexact to divide by.
    return isnormal(glms_vec3_norm2(across)) ? glms_vec3_normalize(across) : GLMS_VEC3_ZERO;
}

Vertex *triangles_add(Triangles *triangles, vec3s a, vec3s b, vec3s c, Colour colour)
{
    const vec3s normal = glms_vec3_scale(triangle_normal(a, b, c), INT8_MAX);
    const vec3s corners[] = {a, b, c};
    for (int i = 0; i < COUNT_OF(corners); i++)
        ARRAY_PUSH(*triangles,
                   (Vertex){.position = corners[i],
                            .colour = colour,
                            .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z}});
    return &triangles->items[triangles->count - COUNT_OF(corners)];
}

void triangles_add_quad(Triangles *triangles, vec3s a, vec3s b, vec3s c, vec3s d, Colour colour)
{
    triangles_add(triangles, a, b, c, colour);
    triangles_add(triangles, a, c, d, colour);
}

void triangles_tag(Triangles *triangles, int first, unsigned tag)
{
    for (int i = first; i < triangles->count; i++)
        triangles->items[i].bone = (uint8_t)tag;
}

void triangles_add_graded(Triangles *triangles, const vec3s corners[4], Colour first, Colour last)
{
    triangles_add(triangles, corners[0], corners[1], corners[2], first)[2].colour = last;
    triangles_add(triangles, corners[2], corners[3], corners[0], last)[2].colour = first;
}

void triangles_add_ribbon(Triangles *triangles, vec3s from, vec3s to, vec3s eye, float spread,
                          Colour colour)
{
    const vec3s across = triangle_normal(from, to, eye);
    const vec3s first = glms_vec3_scale(across, spread * glms_vec3_distance(from, eye));
    const vec3s second = glms_vec3_scale(across, spread * glms_vec3_distance(to, eye));
    triangles_add_quad(triangles, glms_vec3_sub(from, first), glms_vec3_add(from, first),
                       glms_vec3_add(to, second), glms_vec3_sub(to, second), colour);
}

static void create(Mesh *mesh)
{
    enum { POSITION, COLOUR, NORMAL_AND_TAG, ATTRIBUTES };
    glGenVertexArrays(1, &mesh->array);
    glGenBuffers(1, &mesh->buffer);
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    glVertexAttribPointer(POSITION, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          gl_offset(offsetof(Vertex, position)));
    glVertexAttribPointer(COLOUR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                          gl_offset(offsetof(Vertex, colour)));
    // Some drivers are slow or wrong with an attribute that is not a whole, aligned word.
    _Static_assert(offsetof(Vertex, normal) % 4 == 0 &&
                       offsetof(Vertex, bone) == offsetof(Vertex, normal) + 3,
                   "the normal and the bone are one attribute");
    glVertexAttribIPointer(NORMAL_AND_TAG, 4, GL_BYTE, sizeof(Vertex),
                           gl_offset(offsetof(Vertex, normal)));
    for (GLuint i = 0; i < ATTRIBUTES; i++)
        glEnableVertexAttribArray(i);
}

void mesh_upload(Mesh *mesh, const Triangles *triangles)
{
    mesh->count = triangles->count;
    if (mesh->count == 0)
        return;
    if (!mesh->array)
        create(mesh);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * mesh->count, triangles->items,
                 GL_STATIC_DRAW);
}

void mesh_upload_indexed(Mesh *mesh, const Triangles *vertices, const Indices *indices)
{
    mesh_upload(mesh, vertices);
    mesh->count = indices->count;
    if (mesh->count == 0)
        return;
    if (!mesh->indices)
        glGenBuffers(1, &mesh->indices);
    glBindVertexArray(mesh->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(GLuint) * mesh->count, indices->items,
                 GL_STATIC_DRAW);
}

// Only where the two face much the same way, since shadows are looked up off the surface.
static bool can_stand_for(const Vertex *shared, const Vertex *corner)
{
    int agreement = 0;
    for (int i = 0; i < COUNT_OF(corner->normal); i++)
        agreement += shared->normal[i] * corner->normal[i];
    return glms_vec3_eqv(shared->position, corner->position) && shared->bone == corner->bone &&
           agreement > 0;
}

static int find_shared(const Triangles *vertices, const Vertex *corner, int look_back)
{
    for (int i = vertices->count - 1; i >= max_int(vertices->count - look_back, 0); i--)
        if (can_stand_for(&vertices->items[i], corner))
            return i;
    return -1;
}

// A facet takes its colour from its last corner, so only that one need be its own. A large mesh is
// searched less far, or it would hold up a frame.
void mesh_upload_facets(Mesh *mesh, const Triangles *triangles)
{
    enum { FURTHEST_BACK = 96, MOST_SEARCHED = 10000 * FURTHEST_BACK };
    const int look_back = min_int(MOST_SEARCHED / max_int(triangles->count, 1), FURTHEST_BACK);
    Triangles vertices = {0};
    Indices indices = {0};
    for (const Vertex *facet = triangles->items;
         facet && facet < triangles->items + triangles->count; facet += 3) {
        int own = 0;
        while (own < 2 && find_shared(&vertices, &facet[own], look_back) >= 0)
            own++;
        for (int i = 0; i < 3; i++) {
            const Vertex *corner = &facet[(own + 1 + i) % 3];
            const int shared = i < 2 ? find_shared(&vertices, corner, look_back) : -1;
            ARRAY_PUSH(indices, (GLuint)(shared < 0 ? vertices.count : shared));
            if (shared < 0)
                ARRAY_PUSH(vertices, *corner);
        }
    }
    mesh_upload_indexed(mesh, &vertices, &indices);
    ARRAY_FREE(indices);
    ARRAY_FREE(vertices);
}

void mesh_draw(const Mesh *mesh)
{
    if (mesh->count == 0)
        return;
    glBindVertexArray(mesh->array);
    if (mesh->indices)
        glDrawElements(GL_TRIANGLES, mesh->count, GL_UNSIGNED_INT, NULL);
    else
        glDrawArrays(GL_TRIANGLES, 0, mesh->count);
}

void mesh_draw_range(const Mesh *mesh, int first, int count)
{
    if (count == 0)
        return;
    glBindVertexArray(mesh->array);
    glDrawArrays(GL_TRIANGLES, first, count);
}

void mesh_free(Mesh *mesh)
{
    if (mesh->array) {
        glDeleteVertexArrays(1, &mesh->array);
        glDeleteBuffers(1, &mesh->buffer);
        glDeleteBuffers(1, &mesh->indices);
    }
    *mesh = (Mesh){0};
}
