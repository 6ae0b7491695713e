// The crosshair, with the name of what it is on and what the keys would do there.
#pragma once

#include "render/view.h"
#include "ui/widgets/context.h"

typedef struct Prompt {
    float faded; // the crosshair, from 0 to 1
} Prompt;

// The words end above `floor`.
void prompt_draw(Prompt *prompt, const UiContext *ui, const View *view, float floor);
