#include "ui/draw/fonts.h"

#include <string.h>

#include "core/utf8.h"

#define HALF_CAPITAL 0.32f // of the size: the baseline is that far below the middle of the line

enum { PIXELS_TO_A_RIM = 26 }; // of a face's size, for each pixel more of its halo

static const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static TTF_Font *open_candidate(Typeface *face, int index)
{
    int within_file = 0;
    char *file = face->opened[index] ? NULL : font_list_file(face->candidates, index, &within_file);
    if (!file)
        return face->opened[index];
    face->opened[index] = TTF_OpenFontIndex(file, face->pixels, within_file);
    free(file);
    if (face->opened[index])
        TTF_SetFontHinting(face->opened[index], TTF_HINTING_LIGHT);
    return face->opened[index];
}

static TTF_Font *font_for(Fonts *fonts, Face id, uint32_t character)
{
    Typeface *face = &fonts->faces[id];
    if (!face->candidates) {
        face->candidates = font_list_new((FontWish){.families = face->style.fonts,
                                                    .bold = face->style.bold,
                                                    .game_folder = fonts->game_folder});
        face->opened = NEW(TTF_Font *, font_list_count(face->candidates));
    }
    const int count = font_list_count(face->candidates);
    for (int i = 0; i < count; i++)
        if (font_list_may_have(face->candidates, i, character) && open_candidate(face, i) &&
            TTF_GlyphIsProvided32(face->opened[i], character))
            return face->opened[i];
    return count > 0 ? open_candidate(face, 0) : NULL;
}

static void close_all(Typeface *face)
{
    for (int i = 0; face->candidates && i < font_list_count(face->candidates); i++) {
        if (face->opened[i])
            TTF_CloseFont(face->opened[i]);
        face->opened[i] = NULL;
    }
}

static void forget_candidates(Typeface *face)
{
    close_all(face);
    font_list_free(face->candidates);
    free(face->opened);
    face->candidates = NULL;
    face->opened = NULL;
}

bool fonts_init(Fonts *fonts, const Theme *theme, const char *game_folder, Error *error)
{
    *fonts = (Fonts){.game_folder = game_folder, .has_started = TTF_Init() == 0};
    if (!fonts->has_started)
        return FAIL(error, "cannot draw text: %s", TTF_GetError());
    fonts_set_theme(fonts, theme);
    fonts_set_scale(fonts, 1);
    return font_for(fonts, FACE_TEXT, 'a') ||
           FAIL(error, "there are no fonts; install one, such as fonts-dejavu-core");
}

void fonts_free(Fonts *fonts)
{
    if (!fonts->has_started)
        return;
    for (Face id = 0; id < FACE_COUNT; id++)
        forget_candidates(&fonts->faces[id]);
    TTF_Quit();
    font_lists_finish();
}

void fonts_set_theme(Fonts *fonts, const Theme *theme)
{
    for (Face id = 0; id < FACE_COUNT; id++) {
        Typeface *face = &fonts->faces[id];
        const FaceStyle *style = &theme->faces[id];
        if (style->bold != face->style.bold || strcmp(style->fonts, face->style.fonts) != 0)
            forget_candidates(face);
        face->style = *style;
    }
}

void fonts_set_scale(Fonts *fonts, float scale)
{
    for (Typeface *face = fonts->faces; face < fonts->faces + FACE_COUNT; face++) {
        close_all(face);
        face->pixels = (int)lrintf(face->style.size * scale);
        face->line_height = (int)(face->style.line * scale);
        face->baseline =
            (int)(((face->style.line / 2 + HALF_CAPITAL * face->style.size) * scale) + 0.25f);
    }
}

static uint8_t coverage_at(const SDL_Surface *surface, int x, int y)
{
    const uint32_t *row =
        (const void *)((const char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
    return (uint8_t)(row[x] >> surface->format->Ashift);
}

// Frees the surface, and leaves where its ink was in `ink`.
static Image cut_out(SDL_Surface *surface, SDL_Rect *ink)
{
    *ink = (SDL_Rect){0};
    for (int y = 0; surface && y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            if (coverage_at(surface, x, y) > 0)
                SDL_UnionRect(ink, &(SDL_Rect){x, y, 1, 1}, ink);
    const Image image = ink->w > 0 ? image_new(ink->w, ink->h) : (Image){0};
    for (int y = 0; surface && y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            const uint8_t covered = coverage_at(surface, ink->x + x, ink->y + y);
            image.pixels[y * image.width + x] = (Colour){covered, covered, covered, covered};
        }
    SDL_FreeSurface(surface);
    return image;
}

static Image halo_of(Image letter, int reach)
{
    const int drop = (reach + 1) / 2;
    const Image halo = image_padded(letter, reach + drop);
    image_outline(halo, (Paint){.alpha = 1}, 0.75f * (float)reach, drop);
    for (int i = 0; i < halo.width * halo.height; i++)
        halo.pixels[i] = (Colour){.alpha = halo.pixels[i].alpha};
    free(letter.pixels);
    return halo;
}

static const Sprite *find_or_paint(Fonts *fonts, Atlas *atlas, SpriteKey key)
{
    Sprite *glyph = atlas_find(atlas, key);
    if (glyph)
        return glyph;
    const uint32_t character = key.subject;
    Typeface *face = &fonts->faces[key.variant];
    TTF_Font *font = font_for(fonts, (Face)key.variant, character);
    if (!font)
        return atlas_add(atlas, key, (Image){0});
    SDL_Rect ink;
    Image image = cut_out(TTF_RenderGlyph32_Blended(font, character, white), &ink);
    if (key.sort == SPRITE_HALO && image.pixels)
        image = halo_of(image, 1 + face->pixels / PIXELS_TO_A_RIM);
    const int margin = (image.width - ink.w) / 2;
    int overhang = 0;
    glyph = atlas_add(atlas, key, image);
    TTF_GlyphMetrics32(font, character, &overhang, NULL, NULL, NULL, &glyph->advance);
    glyph->left = ink.x + min_int(overhang, 0) - margin;
    glyph->top = ink.y + face->baseline - TTF_FontAscent(font) - margin;
    return glyph;
}

const Sprite *fonts_glyph(Fonts *fonts, Atlas *atlas, Face face, uint32_t character)
{
    return find_or_paint(fonts, atlas, (SpriteKey){SPRITE_GLYPH, character, face});
}

const Sprite *fonts_halo(Fonts *fonts, Atlas *atlas, Face face, uint32_t character)
{
    return find_or_paint(fonts, atlas, (SpriteKey){SPRITE_HALO, character, face});
}

Image fonts_paint(Fonts *fonts, Face face, int pixels, const char *text)
{
    const char *cursor = text;
    TTF_Font *font = text[0] ? font_for(fonts, face, utf8_next(&cursor)) : NULL;
    if (!font)
        return (Image){0};
    TTF_SetFontSize(font, pixels);
    const Image image = cut_out(TTF_RenderUTF8_Blended(font, text, white), &(SDL_Rect){0});
    TTF_SetFontSize(font, fonts->faces[face].pixels);
    return image;
}
