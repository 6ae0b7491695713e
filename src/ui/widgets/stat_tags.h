// An item's stats, each on a tag with its symbol, as many to a row as fit.
#pragma once

#include "ui/widgets/item_info.h"

// The width and height that they take, in rows no longer than `width`.
Vec2 stat_tags_size(Canvas *canvas, float width, const Stats *stats);

// From the box's top left. Returns their height.
float stat_tags_draw(Canvas *canvas, Box box, const Stats *stats);
