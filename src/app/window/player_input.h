// Turns buttons, the wheel and the mouse's motion into the orders that move the player.
#pragma once

#include "app/session/session.h"
#include "platform/buttons.h"

// All zero has nothing down.
typedef struct PlayerInput {
    ActionSet held[BUTTON_COUNT]; // by each, as of when it went down
} PlayerInput;

// Presses, releases or toggles the actions that a button is bound to.
void player_input_set(PlayerInput *input, Session *session, Button button, bool down);

void player_input_release_all(PlayerInput *input, Session *session);

// Takes up the quick slot that is so many further on, going round; or the piece, if one from the
// build menu is in hand.
void player_input_shift_slot(Session *session, int places);

// Takes a piece in hand as the build menu does, or with NO_SECTION puts it away.
void player_input_choose(Session *session, KindId piece);

// Turns a little of the way to having an entity so many degrees left of the crosshair, unless it is
// about there.
void player_input_turn_after(Session *session, Entity entity, float aside, float seconds);

// By so many degrees to the right and up.
void player_input_turn(Session *session, float yaw, float pitch);
