// What the Mods page says of one mod: its manifest, what is wrong with it, and what it changes.
#pragma once

#include "game/game.h"
#include "ui/draw/canvas.h"

typedef struct DetailLine {
    char *text;
    Face face;
    Hue hue;
    bool is_indented;
} DetailLine;

// Wrapped to a width. All zero is empty.
typedef ARRAY(DetailLine) ModDetails;

#define DETAIL_INDENT 14.0f

// True if a finding is about that mod or, for null, about something in mods/ that is in no mod.
bool finding_concerns(const Finding *finding, const Game *game, const Mod *mod);

ModDetails mod_details_write(Canvas *canvas, float width, const Game *game, const Mod *mod,
                             const Report *findings);
void mod_details_free(ModDetails *details);
