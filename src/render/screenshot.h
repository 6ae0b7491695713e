// Saves what has just been drawn.
#pragma once

#include "core/error.h"

bool screenshot_save(const char *path, int width, int height, Error *error);
