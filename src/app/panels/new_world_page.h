// The page on which a new world gets its name, its seed and its mode.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"

enum { NEW_WORLD_ROWS = 4 }; // the room that it takes

typedef struct NewWorldPage {
    LineEdit name, seed;
    int mode; // a Difficulty or, past them, creative
} NewWorldPage;

// It first offers the mode of that world.
NewWorldPage new_world_page_like(const World *world);
void new_world_page_free(NewWorldPage *page);

// Empties the name and the seed.
void new_world_page_clear(NewWorldPage *page);

void new_world_page_draw(NewWorldPage *page, Gui *gui, Box room, Requests *requests);
