// The mouse's pointer, as a flint arrowhead in the theme's colours.
#pragma once

#include <SDL_mouse.h>

#include "ui/theme.h"

// Makes one and shows it. Null if the system cannot, and then its own stays. Released with
// SDL_FreeCursor.
SDL_Cursor *mouse_pointer_show(const Theme *theme, float scale);
