#include "ui/draw/image.h"

#include <string.h>

#define SHADOW_OPACITY 0.4f

Image image_new(int width, int height)
{
    Image image = {.width = max_int(width, 1), .height = max_int(height, 1)};
    image.pixels = NEW(Colour, image.width * image.height);
    return image;
}

Image image_padded(Image image, int margin)
{
    const Image padded = image_new(image.width + 2 * margin, image.height + 2 * margin);
    for (int y = 0; y < image.height; y++)
        memcpy(&padded.pixels[(y + margin) * padded.width + margin],
               &image.pixels[(ptrdiff_t)y * image.width], (size_t)image.width * sizeof(Colour));
    return padded;
}

static uint8_t to_byte(float share, float most)
{
    return (uint8_t)(clamp(share, 0, most) * UINT8_MAX + 0.5f);
}

void image_set(Image image, int x, int y, Paint paint)
{
    const float alpha = clamp(paint.alpha, 0, 1);
    image.pixels[y * image.width + x] =
        (Colour){to_byte(paint.red, alpha), to_byte(paint.green, alpha), to_byte(paint.blue, alpha),
                 to_byte(alpha, 1)};
}

Paint image_get(Image image, int x, int y)
{
    if (x < 0 || y < 0 || x >= image.width || y >= image.height)
        return (Paint){0};
    const Colour pixel = image.pixels[y * image.width + x];
    return (Paint){(float)pixel.red / UINT8_MAX, (float)pixel.green / UINT8_MAX,
                   (float)pixel.blue / UINT8_MAX, (float)pixel.alpha / UINT8_MAX};
}

// One of the two passes of a chamfer distance transform: forwards at 1, and backwards at -1.
static void sweep(float *distances, int width, int height, int step)
{
    for (int y = step > 0 ? 1 : height - 2; y >= 0 && y < height; y += step) {
        float *row = &distances[(ptrdiff_t)y * width];
        const float *last = row - (ptrdiff_t)step * width;
        for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            const int behind = clamp_int(x - step, 0, width - 1);
            const int ahead = clamp_int(x + step, 0, width - 1);
            row[x] = min_float(row[x], min_float(min_float(last[x], row[behind]) + 1,
                                                 min_float(last[behind], last[ahead]) + ROOT_TWO));
        }
    }
}

// A pixel that is partly covered starts from that part, which keeps slopes smooth.
float *image_distances(Image image, bool inwards)
{
    const int count = image.width * image.height;
    float *distances = NEW(float, count);
    for (int i = 0; i < count; i++) {
        const float alpha = (float)image.pixels[i].alpha / UINT8_MAX;
        const float share = inwards ? 1 - alpha : alpha;
        distances[i] = share > 0 ? 1 - share : (float)count;
    }
    sweep(distances, image.width, image.height, 1);
    sweep(distances, image.width, image.height, -1);
    return distances;
}

void image_outline(Image image, Paint rim, float width, int drop)
{
    float *distances = image_distances(image, false);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            const float *distance = &distances[y * image.width + x];
            const float from_shadow = y >= drop ? distance[-drop * image.width] : INFINITY;
            const float shadow =
                SHADOW_OPACITY * clamp(1 - (from_shadow - width) / (float)(drop + 1), 0, 1);
            const Paint under =
                paint_over((Paint){.alpha = shadow}, paint_faded(rim, width + 1 - *distance));
            image_set(image, x, y, paint_over(under, image_get(image, x, y)));
        }
    free(distances);
}
