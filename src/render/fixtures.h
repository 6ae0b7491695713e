// What is drawn of buildings and plants besides their own models.
#pragma once

#include "render/destruction/felling.h"
#include "render/view.h"

// A building's flame, and what is cooking or growing in it.
void fixtures_add_fittings(Figures *figures, const View *view, Entity building);

// Plants that are growing back.
void fixtures_add_sprouts(Figures *figures, const View *view, const Felling *felling);
