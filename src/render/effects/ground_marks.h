// The marks on the ground that a move is about to strike. An enemy's is red, with a solid, toothed
// rim; a friend's is blue, with a dashed one. Each fills as the wind-up runs out. Needs no OpenGL.
#pragma once

#include "render/view.h"

// Adds translucent triangles, to be drawn unlit. The nearest are never left out.
void ground_marks_add(Triangles *triangles, const View *view);

// The point of a zone that is a share of the way out, and a share of the way from its left side to
// its right. It lies on the ground or the water; or, for a patch, on the floor where that fell.
vec3s ground_marks_point(const Terrain *terrain, const Zone *zone, float out, float across);

// From 0 to 1: how soon an enemy's move will strike the ground that the player stands on, whose
// mark they cannot see without looking down.
float ground_marks_peril(const View *view);

// From side to side, at so far out.
float ground_marks_width(const Zone *zone, float distance);
