// The page on which a friend's world is joined. What was typed stays, for joining it again.
#pragma once

#include "app/panels/multiplayer_fields.h"
#include "app/session/recents.h"

enum { JOIN_PAGE_ROWS = 6 }; // the room that it takes

typedef struct JoinPage {
    LineEdit address;
    MultiplayerFields fields;
    Recents recents;
    Error failure; // of the last try, or empty
} JoinPage;

// With whatever the command line has joined.
JoinPage join_page_new(const Options *options);
void join_page_free(JoinPage *page);

// Fills what is empty from the last time, and puts the focus on the first thing that is missing.
void join_page_open(JoinPage *page, Gui *gui, const char *user_folder);

Request join_page_request(const JoinPage *page);

void join_page_draw(JoinPage *page, Gui *gui, Box room, Requests *requests);
