// The page that opens the world to friends, and then shows who is in it and how to reach it.
#pragma once

#include "app/panels/multiplayer_fields.h"

typedef struct HostPage {
    MultiplayerFields fields;
    LineEdit port;
    bool is_local;     // only this computer is to reach it
    Error failure;     // of the last try, or empty
    Strings addresses; // this computer's
    int first_row;
    int copied; // the row whose text was last put on the clipboard, or -1
} HostPage;

// With the password that the command line has hosted with.
HostPage host_page_new(const Options *options);
void host_page_free(HostPage *page);

// Unless the world is hosted, it is filled in from the last time, and given a password if it has
// none.
void host_page_open(HostPage *page, const Console *console);

// The room that it takes.
int host_page_rows(const Net *net);

void host_page_draw(HostPage *page, Gui *gui, Box room, const Console *console, Requests *requests);
