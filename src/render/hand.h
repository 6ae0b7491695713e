// The player's arm, and the tool in it.
#pragma once

#include "render/figures.h"
#include "render/view.h"

void hand_add(Figures *figures, const View *view);
