// A picture to be wrapped round a model, with its mipmaps. Needs no OpenGL.
#pragma once

#include "render/mesh.h"

enum { MAX_MIPMAPS = 13 };

typedef enum Wrap { WRAP_REPEAT, WRAP_MIRROR, WRAP_CLAMP } Wrap;

// From the top row down. Each texel's colour is multiplied by its alpha.
typedef struct Mipmap {
    int width, height;
    Colour *texels;
} Mipmap;

typedef struct Texture {
    Mipmap mipmaps[MAX_MIPMAPS]; // each half as large as the last
    int mipmap_count;
    Wrap wraps[2];
    bool is_pixel_art; // its texels keep their hard edges
} Texture;

// Takes over a picture whose alpha is not multiplied in, and halves it until it fits `most_side`.
void texture_fill(Texture *texture, Mipmap picture, int most_side);

// The nearest texel, with its own colour. One sample stands for `area` of the whole picture.
Colour texture_sample(const Texture *texture, vec2s place, float area);

void texture_free(Texture *texture);
