// A picture of a posed model from one side. It holds paint and the way that each texel faces, and
// no light, so one picture serves every hour, team and heading. Making one needs no OpenGL.
#pragma once

#include "render/model/pose.h"
#include "render/skinned/raster.h"

// A texel's alpha is one of these, or else 1 + x + NORMAL_STEPS * y of its normal as it is seen.
enum { TEXEL_EMPTY = 0, TEXEL_GLOWS = 255, NORMAL_STEPS = 15 };

// What lies further than this many texels from the model's origin is cut off.
enum { BILLBOARD_REACH = 124 };

typedef struct Viewpoint {
    float yaw;   // at 0 the model is seen from behind, and at 90 it faces to the right
    float pitch; // how far the eye is above it, in degrees
    float texel; // its side, in the model's metres
} Viewpoint;

// The texels of one column that are not empty, and the longest run of them.
typedef struct BillboardColumn {
    uint8_t bottom, top, solid_bottom, solid_top;
} BillboardColumn;

// All zero is ready to use, and it can be used again.
typedef struct Billboard {
    ARRAY(Colour) texels; // from the bottom row up
    BillboardColumn columns[2 * BILLBOARD_REACH];
    int width, height;
    int origin_x, origin_y; // the corner of a texel at which the model's origin is
    Triangles posed;
    Raster raster; // in place of that, for a skinned model
    ARRAY(struct BillboardSample) samples;
} Billboard;

void billboard_paint(Billboard *billboard, const Pose *pose, Viewpoint viewpoint);
void billboard_free(Billboard *billboard);
