// The line of keys along the foot of the screen in photo mode.
#pragma once

#include "app/window/photo.h"
#include "ui/widgets/icons.h"

// That of a shared world cannot be frozen.
typedef enum PhotoTime { PHOTO_TIME_RUNS, PHOTO_TIME_IS_FROZEN, PHOTO_TIME_IS_SHARED } PhotoTime;

void photo_help_draw(const Photo *photo, const UiContext *ui, PhotoTime time, bool in_scene);
