// News of the player's own creatures, read from the events: one line at a time, over the quick
// slots.
#pragma once

#include "render/view.h"
#include "ui/message_line.h"

// All zero has none.
typedef struct Tidings {
    int64_t cursor;
    char line[256];
    Tick told_at;
    bool is_grave; // and so is not pushed aside by lesser news
} Tidings;

// Call it every frame, shown or not: one that has fallen can be named only while its body lies.
void tidings_read(Tidings *tidings, const World *world, Entity player, const char *use_key);

void tidings_offer(const Tidings *tidings, const View *view, MessageLine *line);
