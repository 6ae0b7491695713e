// The questions that a shared world raises.
#pragma once

#include "app/panels/join_page.h"

// Why the host is lost, or why joining it again has failed. True if the player wants the Join
// page.
bool lost_dialog_draw(const JoinPage *join, const Net *net, Gui *gui, Requests *requests);

// That the host's key is not the one that it had. True if the player backs out.
bool new_key_dialog_draw(const JoinPage *join, Gui *gui, Requests *requests);

// That a request, which was held back, would take the world from under its guests.
void guests_dialog_draw(const Request *leaving, const Net *net, Gui *gui, Requests *requests);
