// Writes glTF files for tests, sound or damaged. In its JSON a ' stands for a ".
#pragma once

#include "render/gltf/accessors.h"
#include "render/mesh.h"

typedef struct Gltf {
    cJSON *root;
    Text binary;
} Gltf;

Gltf gltf_new(void);
void gltf_free(Gltf *gltf);

// Sets what is at a path such as "nodes/0/scale", and makes all that leads to it. An index past the
// end of an array adds to it. No JSON at all removes it.
void gltf_set(Gltf *gltf, const char *path, const char *format, ...) PRINTF_LIKE(3);

// Each of these returns the index of what it adds.
int gltf_add_view(Gltf *gltf, const void *bytes, int size);
int gltf_add_accessor(Gltf *gltf, const void *values, int count, int width, NumberType type);
int gltf_add_floats(Gltf *gltf, const float *values, int count, int width);

// Adds a channel and its sampler to an animation, whose keys are a second apart.
void gltf_add_channel(Gltf *gltf, int animation, int node, const char *path,
                      const char *interpolation, const float *values, int value_count);

Text png_of(const Colour *pixels, int width, int height);

// Gives the first material a square texture.
void gltf_paint(Gltf *gltf, const Colour *pixels, int side);

// A .glb; or a .gltf that has its buffer in a data URI, unless it has been given a URI.
Text gltf_as_binary(Gltf *gltf);
Text gltf_as_text(Gltf *gltf);

// A square that faces +z, from (0, 0) to (1, 1), with no normals. Its picture is red at the top
// left, green at the top right, blue at the bottom left and clear at the bottom right. Its
// accessors are the positions, the texture coordinates and the indices.
Gltf gltf_card(void);

// A skinned and textured quadruped with the animations Idle, Walk and Run. It has 28 triangles for
// each of the square of `fineness`.
Gltf gltf_beast(int fineness);
