// A raid or the siege: when and from where it comes, how far it has gone, what is left of what is
// defended, who is smothering that, and which defences are running out.
#pragma once

#include "render/view.h"
#include "ui/widgets/bars.h"

// From 0 in the thick of one, to 1 for a player who needs the compass to get back to it.
float assault_hud_remoteness(const View *view);

// Returns where it ends, which is `top` if there is none. The chip is that of what is defended.
float assault_hud_draw(Canvas *canvas, const View *view, Chip *chip, float top);

// What is drawn over things in the world, and so no higher than `top`.
void assault_hud_draw_tags(Canvas *canvas, const View *view, float top);
