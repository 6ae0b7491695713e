// The console commands that need a window. A headless game has them too, and refuses them.
#pragma once

#include "app/window/client.h"

extern const Command window_commands[];

// Saves a picture under the first free name, and says where.
void take_numbered_screenshot(Client *client);
