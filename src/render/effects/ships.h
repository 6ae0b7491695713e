// The ships that a beacon brings, once it has been held until dawn.
#pragma once

#include "render/figures.h"
#include "render/view.h"

void ships_add(Figures *figures, const View *view);
