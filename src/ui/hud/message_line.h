// The one line of words over the quick slots. Each source offers what it has to say, and the most
// pressing, or of equals the newest, is shown.
#pragma once

#include "ui/draw/canvas.h"

typedef enum Weight { WEIGHT_NONE, WEIGHT_REMINDER, WEIGHT_NEWS, WEIGHT_GRAVE } Weight;

typedef struct Offer {
    Weight weight;
    Hue colour;
    float age, lasts; // in seconds
} Offer;

// All zero has nothing to say.
typedef struct MessageLine {
    Offer best;
    char words[256];
} MessageLine;

// One that is over is ignored.
void message_line_offer(MessageLine *line, Offer offer, const char *words);

// It grows upwards from `foot`. Returns its top.
float message_line_draw(const MessageLine *line, Canvas *canvas, float foot);
