// The places that players have just pointed at. Each player has one at a time.
#pragma once

#include "net/chat.h"
#include "net/protocol.h"
#include "render/view.h"
#include "ui/draw/canvas.h"
#include "ui/words/titles.h"

typedef struct PingMark {
    char name[NAME_SIZE]; // empty for a server's console
    vec3s place;
    float seconds_left;
} PingMark;

// All zero has none.
typedef struct Pings {
    int64_t cursor; // in the chat
    PingMark marks[MAX_GUESTS + 1];
} Pings;

// Lets so much real time pass, and takes in those that are new. True if there were any.
bool pings_follow(Pings *pings, const Chat *chat, float seconds);

// Over the world. One that is out of view stays at the edge, and points the way.
void pings_draw(const Pings *pings, Canvas *canvas, const View *view);

// Rings that spread from a mark, to catch the eye.
void ping_draw_ripple(Canvas *canvas, const PingMark *mark, Vec2 at, Hue hue);

// Whose ping it is.
Title ping_title(const PingMark *mark);
