// Messages at the top of the screen: passing news, and config errors, which stay until they are
// mended.
#pragma once

#include "core/text.h"
#include "ui/widgets/context.h"

// All zero is none.
typedef struct Notices {
    Text news, problem;
    Text file_problem; // with a model, a sound or the like
    bool shows_keys;   // in place of news
    float seconds_left;
    float height_of_problems; // when they were last drawn
} Notices;

void notices_free(Notices *notices);

// Replaces the news, and shows it for that long.
void notices_tell(Notices *notices, const char *news, float seconds);

// Adds a line to the news that is showing, and keeps all of it up for at least that long.
void notices_add(Notices *notices, const char *news, float seconds);

// The same as notices_tell, with the main controls for news.
void notices_show_keys(Notices *notices, float seconds);

// Ends those early, as they would lie over a panel. Other news stays.
void notices_hide_keys(Notices *notices);

// Replaces the problem. An empty one is none.
void notices_set_problem(Notices *notices, const char *problem);
void notices_set_file_problem(Notices *notices, const char *problem);

static inline bool notices_have_news(const Notices *notices)
{
    return notices->seconds_left > 0 && (notices->shows_keys || notices->news.length > 0);
}

// The problems can be left out, over a page that lists them itself.
void notices_draw(Notices *notices, const UiContext *ui, Box box, bool with_problems,
                  float seconds);
