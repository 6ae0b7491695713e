// Jets of water: a translucent column with streaks that race along it, and a head of foam from
// which it falls back in arcs.
#pragma once

#include "render/view.h"

typedef struct Jet {
    vec3s foot, head;
    float width;
    uint32_t seed;
} Jet;

void jet_add(Triangles *triangles, const View *view, Jet jet);
