// The crosshair, with the name of what it is on and what the keys would do there.
#pragma once

#include "render/view.h"
#include "ui/context.h"

typedef struct Prompt {
    float faded; // the crosshair, from 0 to 1
} Prompt;

// The words end above `floor`.
void prompt_draw(Prompt *prompt, const Easel *easel, const View *view, float floor);
