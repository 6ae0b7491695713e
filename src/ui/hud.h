// What is drawn over the world in play: needs, the quick slots, the compass, the health of what has
// been struck, where a blow came from, a keeper, an assault, and a battle's score.
#pragma once

#include "ui/banners.h"
#include "ui/boss_bar.h"
#include "ui/feed.h"
#include "ui/journal_toast.h"
#include "ui/scoreboard.h"
#include "ui/tidings.h"
#include "ui/vitals.h"

// All zero is that of a world just opened.
typedef struct Hud {
    Feed feed;
    Tidings tidings;
    JournalToast toast;
    Scoreboard scoreboard;
    Banners banners;
    BossBar boss;
    Vitals vitals;
    Chip stamina, hold;
    float refusal; // seconds for which stamina still flashes
} Hud;

// With a screen open over it, only what the player must still keep an eye on.
void hud_draw(Hud *hud, const Easel *easel, const View *view, bool under_screen);

// One that tells nothing of what has already happened, as after a rewind.
Hud hud_from_now(const World *world);
