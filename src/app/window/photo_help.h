// The line of keys along the foot of the screen in photo mode.
#pragma once

#include "app/window/photo.h"
#include "ui/icons.h"

void photo_help_draw(const Photo *photo, const Easel *easel, bool is_frozen, bool in_scene);
