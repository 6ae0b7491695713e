// Draws whatever is small in the picture as a point that bears a billboard of its model. All that
// stand alike and are seen from the same side share one billboard, which is painted when first
// needed.
#pragma once

#include "render/figures.h"
#include "render/impostor/billboard_cache.h"
#include "render/impostor/shared_pose.h"

// One model, as it is to be seen.
typedef struct Impostor {
    const Figure *figure;
    SharedPose pose;
    vec3s feet;
    float yaw;
    vec3s up;     // a metre of the model's height, as it is stretched and leans
    float girth;  // and the length of a metre of its width
    float pixels; // that the model's extent spans
    Coat coat;
    Lighting lighting;
} Impostor;

// As shaders/impostor.vert reads it.
typedef struct ImpostorPoint {
    vec3s feet, texel_up;
    float texel_width, radius;
    uint16_t crop[4], origin[2]; // in the cache
    Colour tint;
    uint8_t dye, pallor, shelter, lamplight;
} ImpostorPoint;

// Its owner loads `program`.
typedef struct Impostors {
    ARRAY(Impostor) queued;
    ARRAY(const Impostor *) nearest_first;
    ARRAY(ImpostorPoint) points;
    BillboardCache cache;
    Billboard scratch;
    int paintings_left;            // in this frame
    int coarseness, coarsened_for; // how many of the largest sizes are given up, for so many to fit
    float most_pixels;             // that the driver's points allow an Impostor
    GLuint program, array, buffer;
} Impostors;

void impostors_init(Impostors *impostors);
void impostors_free(Impostors *impostors);

// Paints the billboards that the queue lacks, and empties it. It goes before anything is drawn, as
// a driver waits for all drawing to end before it changes a texture.
void impostors_prepare(Impostors *impostors, const View *view);

void impostors_draw(const Impostors *impostors);
