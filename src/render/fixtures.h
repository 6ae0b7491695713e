// What is drawn of buildings and plants besides their own models.
#pragma once

#include "render/figures.h"
#include "render/view.h"

// A building's flame, what is cooking or growing in it, and a fence's rails.
void fixtures_add_fittings(Figures *figures, const View *view, Entity building);

// Plants that are growing back.
void fixtures_add_sprouts(Figures *figures, const View *view);

// What is about to be built: green where it can be, and red where it cannot.
void fixtures_add_preview(Figures *figures, const View *view);

void fixtures_add_flame(Figures *figures, const View *view, vec3s hearth, float size);
