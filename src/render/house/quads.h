// The faces of buildings. Each piece adds its own, and those that continue each other are then
// merged, since a software renderer pays for every vertex.
#pragma once

#include "render/mesh.h"

// In a corner, the colour's alpha is lamplight, and `bone` is made of these.
enum { QUAD_FULL_SHELTER = 127, QUAD_TREMBLES = 128 };

// The corners run anticlockwise. A triangle has its last one twice.
typedef struct Quad {
    Vertex corners[4];
} Quad;

typedef ARRAY(Quad) Quads;

static inline bool quad_is_triangle(const Quad *quad)
{
    return glms_vec3_eqv(quad->corners[2].position, quad->corners[3].position);
}

// Makes one of any two that share an edge and would look the same as one, unless that would be
// longer than `longest`.
void quads_merge(Quads *quads, float longest);

// Replaces a mesh's contents.
void quads_upload(const Quads *quads, Mesh *mesh);
