// Triangles on their way to the graphics card. Everything in the world is drawn from one kind of
// vertex, flat shaded, with no textures.
#pragma once

#include <stdint.h>

#include <cglm/struct/affine.h>
#include <cglm/struct/vec2.h>
#include <glad/gl.h>

#include "core/maths.h"
#include "core/memory.h"
#include "render/colour.h"

typedef struct Vertex {
    vec3s position;
    Colour colour; // alpha is glow on a model, depth on water, opacity if translucent
    int8_t normal[3];
    uint8_t bone; // or, where there are none, a tag whose meaning is the shader's
} Vertex;

typedef ARRAY(Vertex) Triangles;
typedef ARRAY(GLuint) Indices;

// The front is the side from which the corners run anticlockwise.
vec3s triangle_normal(vec3s a, vec3s b, vec3s c);

// Returns the three new vertices.
Vertex *triangles_add(Triangles *triangles, vec3s a, vec3s b, vec3s c, Colour colour);
void triangles_add_quad(Triangles *triangles, vec3s a, vec3s b, vec3s c, vec3s d, Colour colour);

// Sets the `bone` of every vertex from the first on.
void triangles_tag(Triangles *triangles, int first, unsigned tag);

// A quad whose first two corners have one colour, and the last two another.
void triangles_add_graded(Triangles *triangles, const vec3s corners[4], Colour first, Colour last);

// A strip that faces the eye, and is as wide on screen at any distance: `spread` is half of the
// angle that it fills, in radians.
void triangles_add_ribbon(Triangles *triangles, vec3s from, vec3s to, vec3s eye, float spread,
                          Colour colour);

// Triangles on the card; all zero is empty.
typedef struct Mesh {
    GLuint array, buffer, indices;
    int count; // of its triangles' corners
} Mesh;

// Replaces the contents.
void mesh_upload(Mesh *mesh, const Triangles *triangles);
void mesh_upload_indexed(Mesh *mesh, const Triangles *vertices, const Indices *indices);
void mesh_draw(const Mesh *mesh);
// Some of the vertices of one that has no indices.
void mesh_draw_range(const Mesh *mesh, int first, int count);
// Fills an empty mesh with indexed triangles for a faceted shader, which then has half as many
// vertices to light.
void mesh_upload_facets(Mesh *mesh, const Triangles *triangles);
void mesh_free(Mesh *mesh);

// An offset into the bound buffer, as OpenGL wants it.
static inline const void *gl_offset(size_t bytes)
{
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
