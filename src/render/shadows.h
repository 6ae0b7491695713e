// The sun's shadows: a map of depths as the sun sees the ground round the viewer.
#pragma once

#include "render/figures.h"
#include "render/house/houses.h"

// All zero is none.
typedef struct Shadows {
    int size;    // of the map, or 0
    float range; // from its middle to its edge, in metres
    GLuint texture, framebuffer, figure_program, house_program;
} Shadows;

bool shadows_resize(Shadows *shadows, int size, float range, const char *game_folder, Error *error);
void shadows_free(Shadows *shadows);

// From the world's space to the map's. It moves by whole texels, so that edges do not crawl.
mat4s shadows_matrix(const Shadows *shadows, const View *view, vec3s sun);

// Draws the houses and the figures that are queued into the map, and leaves it bound for reading.
void shadows_cast(const Shadows *shadows, Figures *figures, const Houses *houses);
