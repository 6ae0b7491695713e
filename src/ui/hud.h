// What is drawn over the world in play: needs, the quick slots, the compass, the health of what has
// been struck, where a blow came from, a keeper, an assault, and a battle's score.
//
// Words keep to the edges, one to a place: a banner or a notice under the compass, a line over the
// quick slots and the prompt over that, a hint in one top corner and the journal's news in the
// other.
#pragma once

#include "ui/banners.h"
#include "ui/boss_bar.h"
#include "ui/feed.h"
#include "ui/journal_toast.h"
#include "ui/party_list.h"
#include "ui/pings.h"
#include "ui/prompt.h"
#include "ui/scoreboard.h"
#include "ui/tidings.h"
#include "ui/vitals.h"
#include "ui/waking.h"

// All zero is that of a world just opened.
typedef struct Hud {
    Feed feed;
    Tidings tidings;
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
    bool in_scene;             // which has no quest, and where being unhurt is no cheat
    bool can_replay;           // that scene, since it is a showcase's
    float top_of_subtitle;     // which the prompt stays above
    const char *state_of_time; // or empty, while it runs as usual
    const Pings *pings;
    const NetStatus *net;
} HudDesc;

// Returns where what hangs under the compass ends.
float hud_draw(Hud *hud, const Easel *easel, const View *view, HudDesc desc);

// One that tells nothing of what has already happened, as after a rewind.
Hud hud_from_now(const World *world);
