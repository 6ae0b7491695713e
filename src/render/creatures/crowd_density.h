// How tightly creatures are packed, all round the eye. A golem's shoulders are twice as wide as its
// body, so a thousand in a crush would fuse into one heap. Those are drawn slimmer.
#pragma once

#include "render/model/model.h"
#include "render/view.h"

enum { CROWD_DENSITY_SIDE = 128 };

// All zero is ready to use.
typedef struct CrowdDensity {
    float cover[CROWD_DENSITY_SIDE]
               [CROWD_DENSITY_SIDE]; // the share of the ground under bodies; it wraps round
    Tick tick;                       // and the lag, of the frame that last measured it
    float lag;
} CrowdDensity;

// Once in each frame.
void crowd_density_measure(CrowdDensity *density, const View *view);

// What the width and depth of a model that stands there are multiplied by: 1 in the open.
float crowd_density_girth(const CrowdDensity *density, Vec2 place, const Model *model);
