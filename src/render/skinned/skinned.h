// What a model from a modelling program has in place of rigid facets: textured triangles, at a few
// levels of detail, whose vertices follow the joints of a skeleton. Needs no OpenGL.
#pragma once

#include "render/skinned/skeleton.h"
#include "render/skinned/texture.h"

enum { VERTEX_WEIGHTS = 4, MAX_SKINNED_LEVELS = 4, NO_TEXTURE = -1 };

// As shaders/skinned.vert reads it.
typedef struct SkinnedVertex {
    vec3s position;
    vec2s uv;
    Colour colour; // multiplies the texture's; alpha is opacity
    int8_t normal[4];
    uint16_t bindings[VERTEX_WEIGHTS];
    uint8_t weights[VERTEX_WEIGHTS]; // the greatest first; they add up to UINT8_MAX
} SkinnedVertex;

typedef struct SkinnedMaterial {
    int texture;
    float cutoff; // what is less opaque is not drawn
    float glow;   // from 0 to 1
    bool is_two_sided;
} SkinnedMaterial;

// A run of indices that are drawn alike.
typedef struct SkinnedPart {
    SkinnedMaterial material;
    int first, count;
} SkinnedPart;

typedef struct SkinnedMesh {
    ARRAY(SkinnedVertex) vertices;
    Indices indices;
    ARRAY(SkinnedPart) parts;
} SkinnedMesh;

typedef struct Skinned {
    Skeleton skeleton;
    SkinnedMesh levels[MAX_SKINNED_LEVELS]; // the first is the file's own, and each is coarser
    int level_count;
    ARRAY(Texture) textures;
    const Animation *stance; // its first moment is how the model stands; or null, for at rest
} Skinned;

// The finest level with no more triangles than that, or else the coarsest.
int skinned_level(const Skinned *skinned, float most_triangles);

// From a vertex's space to wherever the palette's matrices lead.
mat4s skinned_matrix(const SkinnedVertex *vertex, const mat4s *palette);

// Where each vertex is, to be released with free().
vec3s *skinned_positions(const SkinnedMesh *mesh, const mat4s *palette);

// The paint at a place in the picture, as texture_sample finds it. Its alpha is opacity.
Colour skinned_paint(const Skinned *skinned, SkinnedMaterial material, Colour colour, vec2s uv,
                     float area);

static inline bool is_cut_out(SkinnedMaterial material, Colour paint)
{
    return (float)paint.alpha < material.cutoff * UINT8_MAX;
}

// Of any length.
void skinned_set_normal(SkinnedVertex *vertex, vec3s normal);
vec3s skinned_normal(const SkinnedVertex *vertex);

// Releases it whole. It may be null.
void skinned_free(Skinned *skinned);
