// Paints what a player has discovered, in ink and wash. Of the rest there is only the coast.
#pragma once

#include "sim/read_world.h"
#include "ui/draw/image.h"
#include "ui/draw/theme.h"

Image map_paint(const Theme *theme, const World *world, Entity who, int side);

// Changes when the picture would, near enough, and costs far less.
uint32_t map_version(const World *world, Entity who);
