// What a button does just now, when the config has given it to several things.
#pragma once

#include "app/session/session.h"
#include "platform/buttons.h"

// A bit for each action. A pad has no buttons to spare, so while a piece from the menu is in hand,
// those that fly and drop pick and undo instead, and the pack's opens the build menu. With no piece
// at all, the one that turns a piece opens it.
ActionSet bindings_of(const Session *session, Button button);

// The lines that `bind` has given it, or null.
const char *commands_bound_to(const Session *session, Button button);

// True while a piece from the build menu is in hand.
bool is_building_from_menu(const Session *session);
