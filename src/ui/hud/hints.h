// The step that a newcomer is at, on a scrap of parchment in the corner.
#pragma once

#include "ui/widgets/context.h"

// `foot` is where what hangs under the compass ends, which in a narrow window it has to be below.
// In a fight only a hint about fighting is shown. Returns where it ends, or 0.
float hints_draw(const UiContext *ui, float foot, bool is_fighting);
