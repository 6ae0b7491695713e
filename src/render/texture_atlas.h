// A texture that small pictures are packed into, one at a time. It grows taller as it fills.
#pragma once

#include "render/mesh.h"

enum { ATLAS_WIDTH = 2048 };

typedef struct TextureAtlas {
    GLuint texture;
    int unit; // that it is bound to
    int height, most_height;
    int filled; // the rows that are in use
    struct Packer *packer;
} TextureAtlas;

// It is not filtered. It may grow to `most_height`, as far as the driver allows.
void texture_atlas_init(TextureAtlas *atlas, int unit, int most_height);
void texture_atlas_free(TextureAtlas *atlas);

// Makes all of its room free again.
void texture_atlas_clear(TextureAtlas *atlas);

// Finds room for a picture, and sets its corner. False if there is none.
bool texture_atlas_reserve(TextureAtlas *atlas, int width, int height, int *x, int *y);

void texture_atlas_upload(const TextureAtlas *atlas, int x, int y, int width, int height,
                          const Colour *texels);
