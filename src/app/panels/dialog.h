// The look of a question that has to be answered: what has happened, advice, and a row of buttons.
#pragma once

#include "ui/widgets/gui.h"

typedef struct Dialog {
    const char *title;
    const char *cause; // in the colour of trouble
    const char *advice;
    int buttons;
} Dialog;

// Returns the box of the first button.
Box dialog_draw(Gui *gui, Dialog dialog);

// The box of the next.
Box dialog_next_button(Box button);
