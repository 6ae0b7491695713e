#include "ui/draw/materials.h"

#include <stb_perlin.h>

float grain_at(Vec2 point, float width, float height)
{
    return 1.6f * stb_perlin_noise3(point.x / width, point.z / height, 0.37f * width, 0, 0, 0);
}

Paint finish_paint(const Theme *theme, Finish finish, float tone)
{
    const FinishStyle *style = &theme->finishes[finish];
    return paint_mix(paint_of(style->dark), paint_of(style->light), 0.5f + tone / 2);
}

// The grain is in rings that wander.
Paint wood_paint(const Theme *theme, Finish finish, Vec2 point)
{
    const float wander = grain_at(point, 110, 17);
    const float rings = point.z / 5.5f + 1.9f * wander;
    const float line = square(square(2 * (rings - floorf(rings)) - 1));
    const float tone = 0.2f + 0.3f * wander - 0.55f * line + 0.3f * grain_at(point, 26, 1.1f);
    return finish_paint(theme, finish, theme->finishes[finish].grain * tone);
}

// The blotches come in steps, like the facets of a split face.
Paint stone_paint(const Theme *theme, Vec2 point, float tone)
{
    const float blotch = grain_at(point, 31, 23) + 0.35f * grain_at(point, 8, 7);
    const float grain = 0.09f * floorf(2.5f * blotch + 0.5f) + 0.13f * grain_at(point, 1.7f, 1.7f);
    return finish_paint(theme, FINISH_STONE, tone + theme->finishes[FINISH_STONE].grain * grain);
}
