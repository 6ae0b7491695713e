// What the Host and Join pages both ask for: the player's name, and a password.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"

#define FIELD_PITCH 48.0f

typedef struct MultiplayerFields {
    LineEdit name, password;
    bool shows_password;
} MultiplayerFields;

void multiplayer_fields_free(MultiplayerFields *fields);

// Draws both, from that row down. True when Enter is pressed in one.
bool multiplayer_fields_draw(MultiplayerFields *fields, Gui *gui, Box row,
                             const char *with_no_password);

// The button that shows or hides the password.
void multiplayer_fields_draw_reveal(MultiplayerFields *fields, Gui *gui, Box box);

MultiplayerPlan multiplayer_fields_plan(const MultiplayerFields *fields, const char *address);
