#include "app/window/pointer.h"

#include "ui/draw/mouse_pointer.h"

vec2s pointer_from_mouse(const Window *window, const Canvas *canvas, vec2s position)
{
    const SDL_Point pixel = window_pixel(window, (SDL_Point){(int)position.x, (int)position.y});
    return (vec2s){{(float)pixel.x / canvas->scale, (float)pixel.y / canvas->scale}};
}

vec2s pointer_position(const Pointer *pointer, const Window *window, const Canvas *canvas)
{
    if (pointer->is_pads)
        return (vec2s){{pointer->share.x * canvas->width, pointer->share.z * canvas->height}};
    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    return pointer_from_mouse(window, canvas, (vec2s){{(float)mouse.x, (float)mouse.y}});
}

void pointer_give_to_pad(Pointer *pointer, bool to_pad)
{
    if (pointer->is_pads == to_pad)
        return;
    *pointer = (Pointer){.is_pads = to_pad, .share = {0.5f, 0.5f}};
    SDL_ShowCursor(to_pad ? SDL_DISABLE : SDL_ENABLE);
}

void pointer_move(Pointer *pointer, const Canvas *canvas, Vec2 step)
{
    const float almost_all = 0.999f;
    pointer->share =
        (Vec2){clamp(pointer->share.x + step.x / max_float(canvas->width, 1), 0, almost_all),
               clamp(pointer->share.z + step.z / max_float(canvas->height, 1), 0, almost_all)};
}

void pointer_draw(const Pointer *pointer, Canvas *canvas)
{
    const float past_tip = (0.5f - POINTER_TIP) * POINTER_SIDE;
    const Vec2 centre = {pointer->share.x * canvas->width + past_tip,
                         pointer->share.z * canvas->height + past_tip};
    if (pointer->is_pads)
        canvas_styled_symbol(canvas, SYMBOL_POINTER, SYMBOL_OUTLINED, centre,
                             POINTER_SIDE / SYMBOL_MARGIN,
                             rgba(canvas->theme.colours[BACKDROP_DARK][HUE_KEY], 1));
}
