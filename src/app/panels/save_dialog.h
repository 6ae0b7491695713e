// Asks what to do when the world that is being left cannot be saved.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"

typedef struct SaveDialog {
    Request leaving; // that was held back, and is made again if the player insists
    Error cause;
    bool retried;
} SaveDialog;

void save_dialog_draw(const SaveDialog *dialog, Gui *gui, Requests *requests);
