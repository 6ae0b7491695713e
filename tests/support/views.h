// What the first player sees, with no window.
#pragma once

#include "render/view.h"
#include "support/rig.h"

View view_of(const Rig *rig);

// Brings a view up to date, a tick after its last frame.
void view_follow(View *view, const Rig *rig);

// With a golem named g so far to the north, which has just begun a move with those keys.
Rig start_move(const char *move, const char *place);
