// The panel that says what to do next.
#pragma once

#include "ui/icons.h"

// It keeps below `top`, and waits while it would reach past `right`.
void hints_draw(const Easel *easel, float right, float top);
