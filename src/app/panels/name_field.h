// A companion's name, which a click makes ready to be typed over.
#pragma once

#include "app/panels/companion_context.h"

// All zero only shows the name.
typedef struct NameField {
    bool is_typing;  // and so every key is the field's
    bool is_entered; // it is to be given when it is next drawn
    LineEdit edit;
} NameField;

void name_field_free(NameField *field);

// While it is being typed. Enter or a click gives the name, and Esc leaves it as it was.
void name_field_handle(NameField *field, const InputEvent *event);

void name_field_draw(NameField *field, const CompanionContext *context, Box box);
