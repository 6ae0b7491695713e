// What the tests of building share.
#pragma once

#include "support/rig.h"

// Makes the middle of the flat map rise to the east.
void raise_hillside(Rig *rig, float slope);

// Points the crosshair at a point.
void aim_at(Rig *rig, vec3s point);

// Fails unless every piece's form and blocks, and every cell's being closed, are what they would be
// if worked out afresh.
void check_forms(const World *world);
