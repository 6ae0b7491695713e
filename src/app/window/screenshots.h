// Pictures of the window, as PNG files.
#pragma once

#include "app/window/presenter.h"

// A bare name goes in the screenshots folder, anything with a slash is a path, and null is the
// first free number. To be released with free().
char *screenshots_path(const char *user_folder, const char *name);

// Draws a frame, and saves it.
bool screenshots_take(Presenter *presenter, const char *path, Error *error);

// The same under the first free number, and tells the player how it went.
void screenshots_take_numbered(Presenter *presenter, const char *user_folder, Announcer *announcer);
