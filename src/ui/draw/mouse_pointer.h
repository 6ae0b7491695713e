// The mouse's pointer, as a flint arrowhead in the theme's colours.
#pragma once

#include <SDL_mouse.h>

#include "ui/draw/theme.h"

#define POINTER_SIDE 34.0f
#define POINTER_TIP 0.2f // of the side, from the top left

// Makes one and shows it. Null if the system cannot, and then its own stays. Released with
// SDL_FreeCursor.
SDL_Cursor *mouse_pointer_show(const Theme *theme, float scale);
