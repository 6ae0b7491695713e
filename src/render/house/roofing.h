// A roof's cell: its covering and underside, its eaves and verges, and its ridges and hips.
#pragma once

#include "render/house/draft.h"

void roofing_add(const Draft *draft);
