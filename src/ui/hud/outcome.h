// The band across the HUD that says how a fight has ended: in the player's death, or in the victory
// or the defeat of a decisive assault.
#pragma once

#include "render/view.h"
#include "ui/widgets/context.h"

void outcome_draw_death(const UiContext *ui, const View *view);

// Draws nothing unless one has been decided.
void outcome_draw_assault(const UiContext *ui, const View *view, bool in_scene, bool can_replay);
