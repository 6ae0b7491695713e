// News of the player's own creatures, read from the events: one line at a time, over the quick
// slots.
#pragma once

#include "render/view.h"
#include "ui/hud/message_line.h"

// All zero has none.
typedef struct CompanionNews {
    int64_t cursor;
    char line[256];
    Tick told_at;
    bool is_grave; // and so is not pushed aside by lesser news
} CompanionNews;

// Call it every frame, shown or not: one that has fallen can be named only while its body lies.
void companion_news_read(CompanionNews *companion_news, const World *world, Entity player,
                         const char *use_key);

void companion_news_offer(const CompanionNews *companion_news, const View *view, MessageLine *line);
