// Turns buttons, the wheel and the mouse's motion into the orders that move the player.
#pragma once

#include "app/session/session.h"
#include "platform/buttons.h"

// All zero has nothing down.
typedef struct PlayerInput {
    bool down[BUTTON_COUNT];
} PlayerInput;

// Presses, releases or toggles the actions that a button is bound to.
void player_input_set(PlayerInput *input, Session *session, Button button, bool down);

void player_input_release_all(PlayerInput *input, Session *session);

// Takes up the quick slot that is so many further on, going round.
void player_input_shift_slot(Session *session, int places);

// Turns a little of the way to having an entity so many degrees left of the crosshair, unless it is
// about there.
void player_input_turn_after(Session *session, Entity entity, float aside, float seconds);

// By so many degrees to the right and up.
void player_input_turn(Session *session, float yaw, float pitch);
