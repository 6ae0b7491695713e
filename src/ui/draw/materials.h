// The theme's wood, stone and other materials, as the paint that each has at a point.
#pragma once

#include "ui/draw/image.h"
#include "ui/draw/theme.h"

// Smooth noise, from about -1 to 1, with features of that size.
float grain_at(Vec2 point, float width, float height);

// A material at its darkest at -1, and its lightest at 1.
Paint finish_paint(const Theme *theme, Finish finish, float tone);

// Stone, with the blotches and flecks that it has at a point.
Paint stone_paint(const Theme *theme, Vec2 point, float tone);

// Wood, whose grain runs along x.
Paint wood_paint(const Theme *theme, Finish finish, Vec2 point);
