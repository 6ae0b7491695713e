#include "render/colour.h"

static uint8_t to_byte(float value)
{
    return (uint8_t)clamp(value + 0.5f, 0, UINT8_MAX);
}

Colour colour_of(vec4s light)
{
    return (Colour){to_byte(light.x * UINT8_MAX), to_byte(light.y * UINT8_MAX),
                    to_byte(light.z * UINT8_MAX), 0};
}

vec4s colour_to_light(Colour colour)
{
    return glms_vec4_scale((vec4s){{colour.red, colour.green, colour.blue, 0}}, 1.0f / UINT8_MAX);
}

Colour colour_mix(Colour from, Colour to, float share)
{
    return (Colour){
        to_byte(mix(from.red, to.red, share)), to_byte(mix(from.green, to.green, share)),
        to_byte(mix(from.blue, to.blue, share)), to_byte(mix(from.alpha, to.alpha, share))};
}

Colour colour_scale(Colour colour, float factor)
{
    return (Colour){to_byte((float)colour.red * factor), to_byte((float)colour.green * factor),
                    to_byte((float)colour.blue * factor), colour.alpha};
}
