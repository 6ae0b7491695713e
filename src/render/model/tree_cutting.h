// Cuts a tree's model as an axe does: the faces are clipped, and the wood inside is laid bare.
#pragma once

#include "render/model/model.h"

typedef enum CutShape {
    CUT_NOTCH, // the whole tree, less a wedge
    CUT_STUMP, // what is below the cut
    CUT_TRUNK, // and what is above it
    CUT_LOG,   // a length as thick as the trunk is there, from 0 to 1 up the y axis
} CutShape;

typedef struct Cut {
    CutShape shape;
    float height;
    float bearing; // the yaw of a notch's side of the trunk, in the model's own space
    float depth;   // of a notch, as a share of the trunk's width
} Cut;

// The new model is rigid, and has only the near level of detail.
Model tree_cutting_make(const Model *whole, Cut cut);
