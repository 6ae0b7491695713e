// What the game says to the player: in the console's scrollback, and in passing over the picture.
#pragma once

#include "console/job.h"
#include "ui/hud/notices.h"
#include "ui/screens/terminal.h"

// How long a notice stays, in seconds.
#define BRIEF_NOTICE 4.0f
#define LONG_NOTICE 14.0f

// All zero has said nothing.
typedef struct Announcer {
    Terminal terminal;
    Notices notices;
    bool console_is_open; // and so the notices are hidden
    bool has_no_window;   // and so all that is announced goes in the log
} Announcer;

void announcer_free(Announcer *announcer);

// Says something in both places. Trouble goes in the log too.
void announce(Announcer *announcer, Tone tone, const char *format, ...) PRINTF_LIKE(3);

// Takes what was last said off the picture.
void announcer_hide_notice(Announcer *announcer);

// A line of chat goes in the scrollback, and a warning in the log too.
void announce_chat(Announcer *announcer, const ChatLine *line);

// For a script's replies, which go in the scrollback only.
Printer announcer_for_script(Announcer *announcer);

// For the replies to the player's lines. While the console is shut, as it is for a bound key, they
// are notices too.
Printer announcer_for_player(Announcer *announcer);
