// Ranges as rings on the ground: those of the companion whose panel is open, round its post, and
// that of a tower. Needs no OpenGL.
#pragma once

#include "render/view.h"
#include "sim/read_creature.h"

// The ring of the dial `stressed`, from 1, stands out from the rest. With 0 they are alike.
void range_rings_add(Triangles *triangles, const View *view, int stressed);

// One that stands high enough to be seen over floors and low fences.
void range_ring_add(Triangles *triangles, const View *view, Vec2 centre, float radius);

// The dial, from 1, whose ring passes within some pixels of a point in the window. Or else 0.
int range_ring_at(const View *view, vec2s pixel, float within);

// The whole number of metres that brings a dial's ring nearest to a point in the window.
float range_ring_through(const View *view, Dial dial, vec2s pixel);

// That of the ring of the dial at that index, which its slider has too.
uint32_t range_ring_colour(int dial);
