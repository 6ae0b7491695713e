// Glyphs in any script, drawn on demand into one texture. The fonts are the system's, found by
// fontconfig: a character that the first lacks is taken from the next that has it.
#pragma once

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <glad/gl.h>

#include "core/error.h"
#include "core/memory.h"

typedef enum Face {
    FACE_TEXT,
    FACE_SMALL,
    FACE_BOLD,
    FACE_TITLE,
    FACE_LOGO,
    FACE_MONO,
    FACE_COUNT
} Face;

typedef struct Glyph {
    uint32_t character; // 0 in an unused entry
    SDL_Rect texels;
    int top; // below the top of the line
    int advance;
} Glyph;

// The texture's first texel is opaque, for drawing plain shapes.
enum { GLYPHS_PER_FACE = 2048, MOST_FALLBACKS = 64 };

typedef struct Typeface {
    FcFontSet *candidates; // best first
    TTF_Font *opened[MOST_FALLBACKS];
    int pixels, line_height, ascent;
    int glyph_count;
    Glyph glyphs[GLYPHS_PER_FACE]; // a hash table
} Typeface;

typedef struct Fonts {
    Typeface *faces; // by Face
    GLuint texture;
    float scale;
    SDL_Point pen; // where the next glyph goes in the texture
    int saves_height;
    bool full;
} Fonts;

// Call fonts_free even if it fails.
bool fonts_init(Fonts *fonts, Error *error);
void fonts_free(Fonts *fonts);

// Call between frames. It starts afresh if the scale has changed or the texture has filled up.
void fonts_prepare(Fonts *fonts, float scale);

Glyph fonts_glyph(Fonts *fonts, Face face, uint32_t character);
