// The large titles of great moments: a keeper that wakes or falls, an assault and its waves, a new
// region, and a place that is found. One is shown at a time. News of the land waits for a fight to
// end, and whatever has waited too long, or is about somewhere that the player has left, is
// dropped.
#pragma once

#include "render/duel.h"
#include "render/view.h"
#include "ui/draw/canvas.h"

enum { MOST_BANNERS = 4 };

// What has to be round the player for a banner to make sense.
typedef struct Locale {
    enum { LOCALE_ANY, LOCALE_REGION, LOCALE_PLACE } sort;
    int which; // a Biome, or a place's section
} Locale;

typedef struct Banner {
    char title[TITLE_SIZE], line[TEXT_SIZE]; // either may be empty
    Hue colour;
    Locale locale;
    bool is_left;    // so it is fading early
    bool names_foe;  // who has just woken
    bool can_wait;   // for the end of a fight
    bool is_compact; // with a small title, as it would have reached too far down
    Tick added_at;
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
    Tick entered; // that biome
    bool was_in[BIOME_COUNT];
    Tick left_at[BIOME_COUNT]; // where they have been, and when last
} Banners;

// Takes in what has happened since the last call.
void banners_read(Banners *banners, const View *view, const Duel *duel);

// Drops what is stale, and brings the most pressing to the front. False if none is to be shown now.
bool banners_choose(Banners *banners, const World *world, bool is_busy);

static inline bool banners_name_a_foe(const Banners *banners)
{
    return banners->count > 0 && banners->waiting[0].names_foe;
}

// Draws the one that was chosen, and returns where it ends.
float banners_draw(Banners *banners, Canvas *canvas, float top, float seconds);
