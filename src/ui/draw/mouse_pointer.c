#include "ui/draw/mouse_pointer.h"

#include "ui/draw/symbols.h"

#define MOST_SCALE 2.0f

SDL_Cursor *mouse_pointer_show(const Theme *theme, float scale)
{
    const int side = (int)(POINTER_SIDE * clamp(scale, 1, MOST_SCALE));
    const Image image = symbol_paint(SYMBOL_POINTER, SYMBOL_OUTLINED, side);
    const Colour tint = rgba(theme->colours[BACKDROP_DARK][HUE_KEY], 1);
    // SDL's colours are not premultiplied.
    for (int i = 0; i < side * side; i++) {
        const Colour white = image.pixels[i];
        image.pixels[i] = colour_scale(tint, (float)white.red / max_float(white.alpha, 1));
        image.pixels[i].alpha = white.alpha;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image.pixels, side, side, 0, side * (int)sizeof(Colour), SDL_PIXELFORMAT_RGBA32);
    const int tip = (int)(POINTER_TIP * (float)side);
    SDL_Cursor *pointer = surface ? SDL_CreateColorCursor(surface, tip, tip) : NULL;
    SDL_FreeSurface(surface);
    free(image.pixels);
    if (pointer)
        SDL_SetCursor(pointer);
    return pointer;
}
