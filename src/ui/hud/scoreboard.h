// How many of each team are still standing, while teams fight and for a little after.
#pragma once

#include "sim/read_world.h"
#include "ui/draw/canvas.h"

enum { MOST_SCORES = 8 };

typedef struct Score {
    uint64_t team;
    char name[NAME_SIZE];
    int living;
} Score;

// It remembers a team whose last body has gone. All zero is empty.
typedef struct Scoreboard {
    Score scores[MOST_SCORES];
    int count;
    Tick shown_until;
} Scoreboard;

// Down the right-hand edge, from `top`.
void scoreboard_draw(Scoreboard *board, Canvas *canvas, const World *world, float top);
