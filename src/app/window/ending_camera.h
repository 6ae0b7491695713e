// The views behind the ending: one shot for each of its lines, and then a slow circle.
#pragma once

#include "render/view.h"

// So long after the ending began. The beacon must exist.
Camera ending_camera(const World *world, float seconds);
