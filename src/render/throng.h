// How tightly creatures are packed, all round the eye. A golem's shoulders are twice as wide as its
// body, so a thousand in a crush would fuse into one heap. Those are drawn slimmer.
#pragma once

#include "render/model/model.h"
#include "render/view.h"

enum { THRONG_SIDE = 128 };

// All zero is ready to use.
typedef struct Throng {
    float cover[THRONG_SIDE][THRONG_SIDE]; // the share of the ground under bodies; it wraps round
    Tick tick;                             // and the lag, of the frame that last measured it
    float lag;
} Throng;

// Once in each frame.
void throng_measure(Throng *density, const View *view);

// What the width and depth of a model that stands there are multiplied by: 1 in the open.
float throng_girth(const Throng *density, Vec2 place, const Model *model);
