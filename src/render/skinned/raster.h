// Draws a posed skinned model on the processor, without light, for billboards and icons. It is seen
// along -z with no perspective, and y is up.
#pragma once

#include "render/model/pose.h"
#include "render/skinned/skinned.h"

typedef struct RasterSample {
    vec3s normal;
    float nearness;
    Colour colour; // alpha is glow
    bool is_covered;
} RasterSample;

typedef struct RasterVertex {
    vec3s position, normal;
} RasterVertex;

// All zero is ready to use, and it can be used again.
typedef struct Raster {
    const Skinned *skinned;
    const SkinnedMesh *mesh;
    ARRAY(RasterVertex) vertices;
    vec3s low, high; // of the box round them
    int width, height;
    ARRAY(RasterSample) samples; // from the bottom row up
} Raster;

// Poses a level of no more than so many triangles, and measures it.
void raster_pose(Raster *raster, const Pose *pose, mat4s placement, float most_triangles);

// Fills the samples. A point is at `scale` times itself, plus `shift`, from their corner.
void raster_fill(Raster *raster, int width, int height, float scale, vec2s shift);

void raster_free(Raster *raster);
