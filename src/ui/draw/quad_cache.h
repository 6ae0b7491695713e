// A software renderer pays for every layer and every letter, in every frame. So a part of the HUD
// that has stopped changing is drawn once more, into the atlas, and from then on is one quad.
#pragma once

#include "ui/draw/canvas.h"

// If all that was drawn from vertex `first` on has been the same for some frames, its picture takes
// its place.
void quad_cache_flatten(Canvas *canvas, int first, QuadCacheId id);
