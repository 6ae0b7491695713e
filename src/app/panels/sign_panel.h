// The line in which a sign's text is typed.
#pragma once

#include "platform/input_event.h"
#include "sim/read_player.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/line_edit.h"

typedef struct SignPanel {
    Entity sign;
    LineEdit edit;
    bool has_had_key; // since it opened
    bool is_echo;     // the key that opened it is still down and repeating, and must not type
} SignPanel;

typedef enum SignOutcome { SIGN_STAYS_OPEN, SIGN_IS_WRITTEN, SIGN_IS_LEFT } SignOutcome;

// The sign that a player has used and not yet left, or nobody.
Entity opened_sign(const World *world, Entity who);

// Starts with what the sign says now.
SignPanel sign_panel_open(const World *world, Entity sign);
void sign_panel_free(SignPanel *panel);

SignOutcome sign_panel_handle(SignPanel *panel, const InputEvent *event);

// The order that writes what has been typed.
Order sign_panel_order(const SignPanel *panel);

void sign_panel_draw(const SignPanel *panel, const UiContext *ui);
