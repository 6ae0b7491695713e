// The screen after the beacon has held: a few shots with a line each, and then the run's figures.
#pragma once

#include "ui/widgets/context.h"

enum { ENDING_SHOTS = 3 };

#define ENDING_SHOT_TIME 5.0f
#define ENDING_FIGURES_AT (ENDING_SHOTS * ENDING_SHOT_TIME)

// So long after it began.
void ending_draw(const UiContext *ui, float seconds);

// When the next shot begins, if there is one to come.
float ending_skip(float seconds);
