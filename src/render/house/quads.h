// The faces of buildings, and meshes of them that leave out what is turned away from the eye.
#pragma once

#include "render/mesh.h"

// In a corner, the colour's alpha is lamplight, and `bone` is made of these. The shader paints
// courses on a face that is too far off to be given real ones.
enum { QUAD_FULL_SHELTER = 63, QUAD_COURSED = 64, QUAD_TREMBLES = 128 };

// The corners run anticlockwise. A triangle has its last one twice.
typedef struct Quad {
    Vertex corners[4];
} Quad;

typedef ARRAY(Quad) Quads;

static inline int quad_corner_count(const Quad *quad)
{
    return glms_vec3_eqv(quad->corners[2].position, quad->corners[3].position) ? 3 : 4;
}

static inline vec3s vertex_normal(const Vertex *vertex)
{
    return glms_vec3_divs(VEC3(vertex->normal[0], vertex->normal[1], vertex->normal[2]), INT8_MAX);
}

// Those of a mesh that face much the same way, with the least and the greatest of their values.
typedef struct Facing {
    int count; // of their triangles' corners
    vec3s positions[2], normals[2];
} Facing;

enum { FACINGS = 15 }; // to one of four sides or none; and up, level or down

// All zero is empty.
typedef struct QuadMesh {
    Mesh mesh;
    Facing facings[FACINGS]; // in the order of its indices
} QuadMesh;

// Replaces the contents.
void quad_mesh_upload(QuadMesh *mesh, const Quads *quads);

void quad_mesh_draw(const QuadMesh *mesh, vec3s eye);
