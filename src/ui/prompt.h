// The crosshair, with the name of what it is on and what the keys would do there.
#pragma once

#include "render/view.h"
#include "ui/icons.h"

void prompt_draw(const Easel *easel, const View *view);
