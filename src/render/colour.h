// Colours of a byte to a channel, as vertices and textures hold them.
#pragma once

#include <stdint.h>

#include <cglm/struct/vec4.h>

#include "core/maths.h"

typedef struct Colour {
    uint8_t red, green, blue, alpha;
} Colour;

// From 0xRRGGBB, and an alpha from 0 to 1.
static inline Colour rgba(uint32_t hex, float alpha)
{
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex,
                    (uint8_t)(clamp(alpha, 0, 1) * UINT8_MAX)};
}

// The same colour with another alpha, from 0 to 1.
static inline Colour colour_with_alpha(Colour colour, float alpha)
{
    colour.alpha = (uint8_t)(clamp(alpha, 0, 1) * UINT8_MAX);
    return colour;
}

// The same colour with a share of its alpha.
static inline Colour colour_fade(Colour colour, float share)
{
    colour.alpha = (uint8_t)((float)colour.alpha * clamp(share, 0, 1));
    return colour;
}

// One colour as it is seen through another: each channel times the other's, alpha too.
static inline Colour colour_multiply(Colour a, Colour b)
{
    return (Colour){(uint8_t)(a.red * b.red / UINT8_MAX), (uint8_t)(a.green * b.green / UINT8_MAX),
                    (uint8_t)(a.blue * b.blue / UINT8_MAX),
                    (uint8_t)(a.alpha * b.alpha / UINT8_MAX)};
}

// From red, green and blue between 0 and 1, with an alpha of 0.
Colour colour_of(vec4s light);

// The other way round.
vec4s colour_to_light(Colour colour);

Colour colour_mix(Colour from, Colour to, float share);

// Lighter or darker, with the same alpha.
Colour colour_scale(Colour colour, float factor);
