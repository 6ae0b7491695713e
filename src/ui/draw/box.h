// Rectangles on the canvas, measured from its top left. A Vec2 there has `z` for the way down.
#pragma once

#include <SDL_rect.h>
#include <cglm/struct/vec2.h>

#include "core/maths.h"

typedef struct Box {
    float x, y, width, height;
} Box;

// Smaller by so much on every side, or larger if that is negative.
static inline Box box_inset(Box box, float by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Vec2 box_middle(Box box)
{
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_of_texels(SDL_Rect texels)
{
    return (Box){(float)texels.x, (float)texels.y, (float)texels.w, (float)texels.h};
}

static inline bool box_holds(Box box, vec2s point)
{
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width &&
           point.y < box.y + box.height;
}

// Two that only touch do not.
static inline bool boxes_overlap(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}
