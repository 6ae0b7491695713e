// The pointer, which is the mouse's until a pad is used. A pad has one of its own, drawn by the
// game, since some desktops let no program move the system's.
#pragma once

#include "platform/window.h"
#include "ui/draw/canvas.h"

// All zero is the mouse's.
typedef struct Pointer {
    bool is_pads;
    Vec2 share; // where the pad's is, of the canvas's width and height
} Pointer;

// From the mouse's units to the canvas's points.
vec2s pointer_from_mouse(const Window *window, const Canvas *canvas, vec2s position);

// In points.
vec2s pointer_position(const Pointer *pointer, const Window *window, const Canvas *canvas);

// The pad's begins in the middle.
void pointer_give_to_pad(Pointer *pointer, bool to_pad);

// By so many points, and no further than the edge.
void pointer_move(Pointer *pointer, const Canvas *canvas, Vec2 step);

// The pad's; the system draws the mouse's.
void pointer_draw(const Pointer *pointer, Canvas *canvas);
