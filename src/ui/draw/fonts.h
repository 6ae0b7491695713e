// Letters in any script, painted on demand. A character that a face's first font lacks is taken
// from the next that has it.
#pragma once

#include <SDL_ttf.h>

#include "platform/font_list.h"
#include "ui/draw/atlas.h"
#include "ui/draw/theme.h"

typedef struct Typeface {
    FaceStyle style;
    FontList *candidates; // null until the face is used
    TTF_Font **opened;    // for each of them, null until it is needed
    int pixels, line_height, baseline;
} Typeface;

typedef struct Fonts {
    Typeface faces[FACE_COUNT];
    const char *game_folder;
    bool has_started;
} Fonts;

// The folder's name must outlast them. Call fonts_free even if it fails.
bool fonts_init(Fonts *fonts, const Theme *theme, const char *game_folder, Error *error);
void fonts_free(Fonts *fonts);

// Call fonts_set_scale afterwards.
void fonts_set_theme(Fonts *fonts, const Theme *theme);

// To so many pixels to a point. Glyphs of the old size must be cleared from the atlas.
void fonts_set_scale(Fonts *fonts, float scale);

const Sprite *fonts_glyph(Fonts *fonts, Atlas *atlas, Face face, uint32_t character);

// A black rim and shadow to go under that glyph, so that it reads against anything.
const Sprite *fonts_halo(Fonts *fonts, Atlas *atlas, Face face, uint32_t character);

// A line of white letters that are so many pixels to the em, cut to its ink. It has no pixels if it
// has no ink.
Image fonts_paint(Fonts *fonts, Face face, int pixels, const char *text);
