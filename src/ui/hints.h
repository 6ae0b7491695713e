// The panel that says what to do next.
#pragma once

#include "ui/icons.h"

void hints_draw(const Easel *easel);
