#include "app/panels/net_dialogs.h"

#include "app/panels/dialog.h"
#include "ui/words/titles.h"

bool lost_dialog_draw(const JoinPage *join, const Net *net, Gui *gui, Requests *requests)
{
    Text cause = {0};
    sentence_add_verbatim(&cause, guest_state(net->guest)->why.message);
    if (join->failure.message[0])
        text_add(&cause, "\n");
    sentence_add_verbatim(&cause, join->failure.message);
    Box button = dialog_draw(
        gui, (Dialog){.title = "Disconnected",
                      .cause = text_string(&cause),
                      .advice = "Your pack, your bed and your creatures stay in the host's "
                                "world, under your name.",
                      .buttons = 3});
    text_free(&cause);
    if (gui_button(gui, button, "Rejoin"))
        ARRAY_PUSH(*requests, join_page_request(join));
    button = dialog_next_button(button);
    const bool amends = gui_button(gui, button, "Change the details");
    if (gui_button(gui, dialog_next_button(button), "Quit to title"))
        requests_add(requests, REQUEST_TITLE);
    return amends;
}

bool new_key_dialog_draw(const JoinPage *join, Gui *gui, Requests *requests)
{
    Text cause = {0};
    sentence_add_verbatim(&cause, join->failure.message);
    const Box button = dialog_draw(
        gui,
        (Dialog){.title = "Is this the same host?",
                 .cause = text_string(&cause),
                 .advice = "Ask your friend whether they have installed the game afresh, or are "
                           "hosting from another computer. If they have not, do not join.",
                 .buttons = 2});
    text_free(&cause);
    const bool backs_out = gui_button(gui, button, "Go back");
    if (gui_button(gui, dialog_next_button(button), "Join anyway")) {
        Request insisting = join_page_request(join);
        insisting.sharing.trusts_new_key = true;
        ARRAY_PUSH(*requests, insisting);
    }
    return backs_out;
}

static void print_guests(const NetStatus *status, Text *text)
{
    const int count = status->guests.count;
    for (int i = 0; i < count; i++) {
        text_separate(text, i == count - 1 ? " and " : ", ");
        text_add(text, status->guests.items[i].name);
    }
    text_format(text, "%s playing in this world.",
                count == 0   ? "Nobody else is"
                : count == 1 ? " is"
                             : " are");
}

void guests_dialog_draw(const Request *leaving, const Net *net, Gui *gui, Requests *requests)
{
    const bool goes_back = leaving->type == REQUEST_QUICK_LOAD;
    Text cause = {0};
    print_guests(&net->status, &cause);
    const Box button = dialog_draw(
        gui,
        (Dialog){.title = "You have guests",
                 .cause = cause.bytes,
                 .advice = goes_back ? "Going back to the quick save takes everyone back, and "
                                       "undoes all that they have done since."
                                     : "Leaving it ends their game too. What they carry is saved "
                                       "with the world, for the next time that you host it.",
                 .buttons = 2});
    text_free(&cause);
    if (gui_button(gui, button, "Keep playing"))
        requests_add(requests, REQUEST_RESUME);
    if (gui_button(gui, dialog_next_button(button),
                   goes_back ? "Go back anyway" : "Leave anyway")) {
        Request insisting = *leaving;
        insisting.overrules_guests = true;
        ARRAY_PUSH(*requests, insisting);
    }
}
