#include "app/panels/save_dialog.h"

#include "app/panels/dialog.h"
#include "ui/draw/code_text.h"

void save_dialog_draw(const SaveDialog *dialog, Gui *gui, Requests *requests)
{
    Text cause = {0};
    code_add_marked(&cause, dialog->cause.message);
    Box button = dialog_draw(
        gui,
        (Dialog){
            .title = dialog->retried ? "It still cannot be saved" : "This world cannot be saved",
            .cause = text_string(&cause),
            .advice = "If the disk is full, make room and try again. If you leave without saving, "
                      "all that has happened since the last save is lost.",
            .buttons = 3});
    text_free(&cause);
    if (gui_button(gui, button, "Try again"))
        ARRAY_PUSH(*requests, dialog->leaving);
    button = dialog_next_button(button);
    if (gui_button(gui, button, "Keep playing"))
        requests_add(requests, REQUEST_RESUME);
    button = dialog_next_button(button);
    if (gui_wary_button(gui, button, "Leave without saving")) {
        Request insisting = dialog->leaving;
        insisting.abandons = true;
        ARRAY_PUSH(*requests, insisting);
    }
}
