// What is drawn over the world in play: needs, the quick slots, the compass, the health of what has
// been struck, where a blow came from, a keeper, an assault, and a battle's score.
//
// Words keep to the edges, one to a place: a banner or a notice under the compass, a line over the
// quick slots and the prompt over that, a hint in one top corner and the journal's news in the
// other.
#pragma once

#include "ui/hud/banners.h"
#include "ui/hud/boss_bar.h"
#include "ui/hud/companion_news.h"
#include "ui/hud/feed.h"
#include "ui/hud/journal_toast.h"
#include "ui/hud/party_list.h"
#include "ui/hud/pings.h"
#include "ui/hud/prompt.h"
#include "ui/hud/scoreboard.h"
#include "ui/hud/vitals.h"
#include "ui/hud/waking.h"

// All zero is that of a world just opened.
typedef struct Hud {
    Feed feed;
    CompanionNews companion_news;
    JournalToast toast;
    Scoreboard scoreboard;
    Banners banners;
    Waking waking;
    Prompt prompt;
    BossBar boss;
    Vitals vitals;
    Chip stamina, hold; // of the stamina bar, and of what an assault is against
    float refusal;      // seconds for which stamina still flashes
    KindId held;        // which is named for a moment
    Tick held_since;
} Hud;

typedef struct HudDesc {
    bool under_screen;         // which leaves only what the player must still keep an eye on
    bool has_notice;           // that the caller will draw under the compass
    float height_of_problems;  // which it will draw there too
    bool in_scene;             // which has no quest, and where being unhurt is no cheat
    bool can_replay;           // that scene, since it is a showcase's
    float top_of_subtitle;     // which the prompt stays above
    const char *state_of_time; // or empty, while it runs as usual
    const Pings *pings;
    const NetStatus *net;
} HudDesc;

// Returns where what hangs under the compass ends.
float hud_draw(Hud *hud, const UiContext *ui, const View *view, HudDesc desc);

// One that tells nothing of what has already happened, as after a rewind.
Hud hud_from_now(const World *world);
