// Small pictures that the processor paints once, and the arithmetic for painting them.
#pragma once

#include "core/maths.h"
#include "render/mesh.h"

// Each from 0 to 1, with the colour already multiplied by the alpha.
typedef struct Paint {
    float red, green, blue, alpha;
} Paint;

typedef struct Image {
    int width, height;
    Colour *pixels; // premultiplied, in rows from the top; released with free()
} Image;

// It is clear, and at least one pixel each way.
Image image_new(int width, int height);

// A copy with so many clear pixels all round.
Image image_padded(Image image, int margin);

void image_set(Image image, int x, int y, Paint paint);

// Clear outside it.
Paint image_get(Image image, int x, int y);

// For each pixel, how many pixels it is from the nearest that is mostly opaque; or, if `inwards`,
// mostly clear. Released with free().
float *image_distances(Image image, bool inwards);

// Puts a rim so many pixels wide round what it shows, and a shadow that falls `drop` pixels.
void image_outline(Image image, Paint rim, float width, int drop);

// Opaque, from 0xRRGGBB.
static inline Paint paint_of(uint32_t hex)
{
    const Colour colour = rgba(hex, 1);
    return (Paint){(float)colour.red / UINT8_MAX, (float)colour.green / UINT8_MAX,
                   (float)colour.blue / UINT8_MAX, 1};
}

static inline Paint paint_grey(float light)
{
    return (Paint){light, light, light, 1};
}

static inline Paint paint_mix(Paint from, Paint to, float share)
{
    share = clamp(share, 0, 1);
    return (Paint){mix(from.red, to.red, share), mix(from.green, to.green, share),
                   mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

static inline Paint paint_lit(Paint paint, float light)
{
    return (Paint){paint.red * light, paint.green * light, paint.blue * light, paint.alpha};
}

static inline Paint paint_faded(Paint paint, float opacity)
{
    return paint_mix((Paint){0}, paint, opacity);
}

static inline Paint paint_over(Paint under, Paint over)
{
    const float left = 1 - over.alpha;
    return (Paint){over.red + under.red * left, over.green + under.green * left,
                   over.blue + under.blue * left, over.alpha + under.alpha * left};
}

// How much of a pixel a shape covers, if its middle is so many pixels inside that.
static inline float pixel_coverage(float depth)
{
    return clamp(depth + 0.5f, 0, 1);
}
