// Reads as much of glTF's materials as the game draws, and their textures.
#pragma once

#include "render/gltf/document.h"
#include "render/skinned/skinned.h"

#define PLAIN_GREY 0.45f // linear; of what has no colour of its own

typedef struct GltfMaterial {
    int index; // in the file, or NO_INDEX
    SkinnedMaterial drawn;
    vec4s colour;   // linear, with opacity
    vec3s emission; // linear
    int uv_set;
    vec2s uv_offset, uv_scale;
    float uv_rotation;
} GltfMaterial;

// What makes one texture differ from another.
typedef struct TextureSource {
    int image;
    Wrap wraps[2];
    int texture; // or NO_TEXTURE, if its picture is missing
    bool is_nearest, is_cut_out;
} TextureSource;

// Those that have been asked for. Set `skinned`, which is given their textures.
typedef struct GltfMaterials {
    Skinned *skinned;
    ARRAY(GltfMaterial) used;
    ARRAY(TextureSource) sources;
    int pixels;
} GltfMaterials;

// Where a material of the file's is in `used`. It is read the first time. NO_INDEX is a plain one.
int materials_use(GltfMaterials *materials, Document *document, int index);

void materials_free(GltfMaterials *materials);

// Where a vertex is in the material's picture, given where the file says that it is.
vec2s material_uv(const GltfMaterial *material, vec2s uv);

// The colour of a vertex in the game's terms, given its own linear colour.
Colour material_colour(const GltfMaterial *material, vec4s vertex_colour);
