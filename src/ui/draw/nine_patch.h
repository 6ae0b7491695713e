// What panels, buttons and slots are made of, painted from the theme's materials. Each is stretched
// to a box in nine slices, so that its edges and corners keep their size.
#pragma once

#include "ui/draw/image.h"
#include "ui/draw/theme.h"

typedef enum NinePatch {
    PATCH_BOARD, // one of those that back a panel
    PATCH_FRAME, // carved beams with iron corners
    PATCH_PLANK,
    PATCH_SLAB,
    PATCH_CARD, // a slab with a dark face
    PATCH_SLOT, // sunk in stone
    PATCH_PARCHMENT,
    PATCH_GROOVE, // cut into whatever it is on
    // These are white, and take a colour.
    PATCH_FLAT,
    PATCH_GLOSS, // what fills a bar
    PATCH_SMOKE, // with soft edges
    PATCH_GLOW,  // a line of light round a box
    PATCH_COUNT
} NinePatch;

// In points.
typedef struct PatchShape {
    float width, height;
    float border;   // the part that is not stretched
    float overhang; // how far it reaches out of its box
    bool is_hollow;
} PatchShape;

#define FRAME_BEAM 14.0f

PatchShape patch_shape(NinePatch patch);

// `density` is in pixels to a point.
Image patch_paint(const Theme *theme, NinePatch patch, float density);
