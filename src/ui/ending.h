// The ends of a run: the screen after a death; the result of a decisive assault; and the screen
// after the beacon has held, which is a few shots with a line each, and then the run's figures.
#pragma once

#include "render/view.h"
#include "ui/icons.h"

enum { ENDING_SHOTS = 3 };

#define ENDING_SHOT_TIME 5.0f
#define ENDING_FIGURES_AT (ENDING_SHOTS * ENDING_SHOT_TIME)

void death_draw(const Easel *easel, const View *view);

// The victory or the defeat in which a decisive assault has ended, if there is one.
void result_draw(const Easel *easel, const View *view, bool in_scene, bool can_replay);

// So long after it began.
void ending_draw(const Easel *easel, float seconds);

// When the next shot begins, if there is one to come.
float ending_skip(float seconds);
