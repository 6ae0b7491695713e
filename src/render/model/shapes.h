// The shapes that models are made of, as triangles.
#pragma once

#include "render/mesh.h"

enum { MAX_RINGS = 16, MAX_SIDES = 12, MAX_FINENESS = 3 };

// Faces that look up or down can differ, which gives moss on stone and a pale belly.
typedef struct Paint {
    Colour side, over, under;
} Paint;

typedef struct Ring {
    vec3s centre;
    float width, depth; // half of each
    Paint paint;        // from here to the next ring
} Ring;

// Where triangles go, and how they are marked.
typedef struct Brush {
    Triangles *triangles;
    int bone;
    bool mirrored; // left for right
} Brush;

// A tapering tube through the rings, closed at both ends.
void shape_limb(Brush brush, const Ring *rings, int ring_count, int sides);

// A lumpy ball of 8, 20, 32 or 80 faces, by fineness. Roughness is a share of its size.
void shape_blob(Brush brush, Paint paint, vec3s centre, vec3s radii, int fineness, float roughness);

// A fan of triangles from the first corner, seen from both sides.
void shape_leaf(Brush brush, Paint paint, const vec3s *corners, int count);

// A box, given half of each side.
void shape_box(Brush brush, Paint paint, vec3s centre, vec3s half);
