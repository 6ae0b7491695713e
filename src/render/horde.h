// An assault from afar. Its small creatures are sprites of three triangles, with a glow that is
// never too small to see, so that thousands show by night and cost little.
#pragma once

#include "render/daylight.h"
#include "render/figures.h"

// True if a creature is drawn here, and so not by its model.
bool horde_has(const View *view, Entity creature);

// Sets how far off that begins: as near as it must, for so many to be left with their models.
void horde_set_range(View *view, int most_modelled, float seconds);

// Adds triangles, to be drawn unlit.
void horde_add(Triangles *triangles, Figures *figures, const View *view, const Daylight *daylight,
               float haze_distance);
