// What the Host and Join pages both ask for: the player's name, and a password.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets.h"

#define FIELD_PITCH 48.0f

typedef struct SharingFields {
    LineEdit name, password;
    bool shows_password;
} SharingFields;

void sharing_fields_free(SharingFields *fields);

// Draws both, from that row down. True when Enter is pressed in one.
bool sharing_fields_draw(SharingFields *fields, Gui *gui, Box row, const char *with_no_password);

// The button that shows or hides the password.
void sharing_fields_draw_reveal(SharingFields *fields, Gui *gui, Box box);

SharingPlan sharing_fields_plan(const SharingFields *fields, const char *address);
