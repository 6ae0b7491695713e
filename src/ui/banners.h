// The large titles of great moments: a keeper that wakes or falls, an assault and its waves, a new
// region, and a place that is found. They are shown in turn.
#pragma once

#include "render/duel.h"
#include "render/view.h"
#include "ui/canvas.h"

enum { MOST_BANNERS = 4 };

typedef struct Banner {
    char title[TITLE_SIZE], line[TEXT_SIZE]; // either may be empty
    Hue colour;
    bool is_brief;
} Banner;

// All zero is empty.
typedef struct Banners {
    int64_t cursor;
    Banner waiting[MOST_BANNERS]; // the first is being shown
    int count;
    float age;      // of that, in seconds
    uint32_t woken; // the id of the last creature that had one
    Tick woken_at;
    Biome biome;  // that the player is in
    Tick entered; // it
    bool was_in[BIOME_COUNT];
    Tick left_at[BIOME_COUNT]; // where they have been, and when last
} Banners;

// Takes in what has happened since the last call.
void banners_read(Banners *banners, const View *view, const Duel *duel);

// Returns the room that it takes, which is of no height if there is none.
Box banners_draw(Banners *banners, Canvas *canvas, float top, float seconds);
