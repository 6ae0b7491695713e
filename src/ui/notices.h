// Messages at the top of the screen: passing news, and config errors, which stay until they are
// mended.
#pragma once

#include "core/text.h"
#include "ui/canvas.h"

// All zero is none.
typedef struct Notices {
    Text news, problem;
    float seconds_left;
} Notices;

void notices_free(Notices *notices);

// Replaces the news, and shows it for that long.
void notices_tell(Notices *notices, const char *news, float seconds);

// Replaces the problem. An empty one is none.
void notices_set_problem(Notices *notices, const char *problem);

static inline bool notices_have_news(const Notices *notices)
{
    return notices->seconds_left > 0 && notices->news.length > 0;
}

void notices_draw(Notices *notices, Canvas *canvas, Box box, float seconds);
