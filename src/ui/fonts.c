#include "ui/fonts.h"

#include <string.h>

#include "core/maths.h"

enum { TEXTURE_SIZE = 2048 };

static const struct {
    const char *pattern;
    float pixels;
} styles[FACE_COUNT] = {
    [FACE_TEXT] = {"DejaVu Sans,sans", 15},        [FACE_SMALL] = {"DejaVu Sans,sans", 13},
    [FACE_BOLD] = {"DejaVu Sans,sans:bold", 15},   [FACE_TITLE] = {"DejaVu Sans,sans:bold", 40},
    [FACE_LOGO] = {"DejaVu Serif,serif:bold", 76}, [FACE_MONO] = {"DejaVu Sans Mono,monospace", 14},
};

static FcFontSet *find_candidates(const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcResult result;
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcFontSet *candidates = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return candidates;
}

static TTF_Font *open_candidate(Typeface *face, int index)
{
    const FcPattern *pattern = face->candidates->fonts[index];
    FcChar8 *file;
    int within_file = 0;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &within_file);
    if (!face->opened[index] && FcPatternGetString(pattern, FC_FILE, 0, &file) == FcResultMatch)
        face->opened[index] = TTF_OpenFontIndex((const char *)file, face->pixels, within_file);
    return face->opened[index];
}

static TTF_Font *font_for(Typeface *face, uint32_t character)
{
    for (int i = 0; i < min_int(face->candidates->nfont, MOST_FALLBACKS); i++) {
        FcCharSet *covered;
        if (FcPatternGetCharSet(face->candidates->fonts[i], FC_CHARSET, 0, &covered) ==
                FcResultMatch &&
            FcCharSetHasChar(covered, character) && open_candidate(face, i))
            return face->opened[i];
    }
    return open_candidate(face, 0);
}

static void close_all(Typeface *face)
{
    for (int i = 0; i < MOST_FALLBACKS; i++) {
        if (face->opened[i])
            TTF_CloseFont(face->opened[i]);
        face->opened[i] = NULL;
    }
}

static void write_texels(SDL_Rect where, const uint8_t *coverage)
{
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, where.x, where.y, where.w, where.h, GL_RED, GL_UNSIGNED_BYTE,
                    coverage);
}

bool fonts_init(Fonts *fonts, Error *error)
{
    const uint8_t opaque = UINT8_MAX;
    *fonts = (Fonts){.faces = NEW(Typeface, FACE_COUNT)};
    glGenTextures(1, &fonts->texture);
    glBindTexture(GL_TEXTURE_2D, fonts->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TEXTURE_SIZE, TEXTURE_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    write_texels((SDL_Rect){0, 0, 1, 1}, &opaque);
    if (TTF_Init() != 0)
        return FAIL(error, "cannot draw text: %s", TTF_GetError());
    for (int i = 0; i < FACE_COUNT; i++) {
        Typeface *face = &fonts->faces[i];
        face->candidates = find_candidates(styles[i].pattern);
        face->pixels = (int)styles[i].pixels;
        if (!face->candidates || face->candidates->nfont == 0 || !font_for(face, 'a'))
            return FAIL(error, "there are no fonts; install one, such as fonts-dejavu-core");
    }
    return true;
}

void fonts_free(Fonts *fonts)
{
    if (!fonts->faces)
        return;
    for (int i = 0; i < FACE_COUNT; i++) {
        close_all(&fonts->faces[i]);
        if (fonts->faces[i].candidates)
            FcFontSetDestroy(fonts->faces[i].candidates);
    }
    free(fonts->faces);
    glDeleteTextures(1, &fonts->texture);
    TTF_Quit();
    FcFini();
}

void fonts_prepare(Fonts *fonts, float scale)
{
    if (scale == fonts->scale && !fonts->full)
        return;
    *fonts = (Fonts){.faces = fonts->faces,
                     .texture = fonts->texture,
                     .scale = scale,
                     .pen = {2, 0},
                     .saves_height = 1};
    for (int i = 0; i < FACE_COUNT; i++) {
        Typeface *face = &fonts->faces[i];
        close_all(face);
        memset(face->glyphs, 0, sizeof face->glyphs);
        face->glyph_count = 0;
        face->pixels = (int)(styles[i].pixels * scale + 0.5f);
        TTF_Font *font = font_for(face, 'a');
        face->line_height = font ? TTF_FontLineSkip(font) + (int)(2 * scale) : face->pixels;
        face->ascent = font ? TTF_FontAscent(font) : face->pixels;
    }
}

// Glyphs stand side by side on shelves.
static SDL_Rect store(Fonts *fonts, const SDL_Surface *surface)
{
    if (fonts->pen.x + surface->w > TEXTURE_SIZE) {
        fonts->pen = (SDL_Point){0, fonts->pen.y + fonts->saves_height};
        fonts->saves_height = 0;
    }
    const SDL_Rect where = {fonts->pen.x, fonts->pen.y, surface->w, surface->h};
    fonts->full |= where.y + where.h > TEXTURE_SIZE || where.w > TEXTURE_SIZE;
    if (fonts->full)
        return (SDL_Rect){0};
    fonts->pen.x += where.w;
    fonts->saves_height = max_int(fonts->saves_height, where.h);
    uint8_t *coverage = NEW(uint8_t, where.w * where.h);
    for (int y = 0; y < where.h; y++) {
        const uint32_t *row =
            (const void *)((const char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
        for (int x = 0; x < where.w; x++)
            coverage[y * where.w + x] = (uint8_t)(row[x] >> surface->format->Ashift);
    }
    glBindTexture(GL_TEXTURE_2D, fonts->texture);
    write_texels(where, coverage);
    free(coverage);
    return where;
}

static Glyph draw_glyph(Fonts *fonts, Typeface *face, uint32_t character)
{
    Glyph glyph = {.character = character};
    TTF_Font *font = font_for(face, character);
    if (!font)
        return glyph;
    TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, NULL, &glyph.advance);
    glyph.top = face->ascent - TTF_FontAscent(font);
    SDL_Surface *surface =
        character == ' '
            ? NULL
            : TTF_RenderGlyph32_Blended(font, character,
                                        (SDL_Color){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX});
    if (surface)
        glyph.texels = store(fonts, surface);
    SDL_FreeSurface(surface);
    return glyph;
}

Glyph fonts_glyph(Fonts *fonts, Face face, uint32_t character)
{
    Typeface *typeface = &fonts->faces[face];
    uint32_t place = character % GLYPHS_PER_FACE;
    while (typeface->glyphs[place].character && typeface->glyphs[place].character != character)
        place = (place + 1) % GLYPHS_PER_FACE;
    if (typeface->glyphs[place].character)
        return typeface->glyphs[place];
    const Glyph glyph = draw_glyph(fonts, typeface, character);
    if (typeface->glyph_count++ < GLYPHS_PER_FACE * 3 / 4)
        typeface->glyphs[place] = glyph;
    else
        fonts->full = true;
    return glyph;
}
