#include "app/panels/showcase_picture.h"

#include <string.h>

#include "core/random.h"
#include "render/picture_file.h"

// With no pixels if there is no such file.
static Image read_png(const Asset *file)
{
    Mipmap picture = {0};
    Error error;
    if (file_exists(file->path) && !picture_file_read(file, &picture, &error))
        log_line("%s: warning: %s", file->path, error.message);
    return (Image){.width = picture.width, .height = picture.height, .pixels = picture.texels};
}

static Paint mean_of(Image image, SDL_Rect area)
{
    Paint mean = {0};
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            mean = paint_mix(mean, image_get(image, x, y), 1 / (float)++count);
    mean.alpha = 1;
    return mean;
}

// The largest part of that shape from its middle, with no more pixels than that.
static Image cropped(Image source, float width, float height)
{
    const float fit = min_float((float)source.width / width, (float)source.height / height);
    const float step = max_float(fit, 1);
    const float left = ((float)source.width - width * fit) / 2;
    const float top = ((float)source.height - height * fit) / 2;
    const int side = (int)lrintf(step);
    const Image image = image_new((int)(width * fit / step), (int)(height * fit / step));
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image_set(image, x, y,
                      mean_of(source, (SDL_Rect){(int)(left + step * (float)x),
                                                 (int)(top + step * (float)y), side, side}));
    return image;
}

static Image paint_picture(const Asset *showcase, float width, float height)
{
    Text path = {0};
    text_add_bytes(&path, showcase->path, (int)(strrchr(showcase->path, '.') - showcase->path));
    text_add(&path, ".png");
    const Image source = read_png(&(Asset){path.bytes, showcase->fence});
    const Image image = source.pixels ? cropped(source, width, height) : (Image){0};
    free(source.pixels);
    text_free(&path);
    return image;
}

bool showcase_picture_draw(Canvas *canvas, Box box, const Asset *showcase, Colour colour)
{
    const float width = roundf(box.width * canvas->scale);
    const SpriteKey key = {SPRITE_ICON,
                           (uint32_t)hash_bytes(0, showcase->path, strlen(showcase->path)),
                           (uint32_t)width};
    const Sprite *sprite = atlas_find(&canvas->atlas, key);
    if (!sprite)
        sprite = atlas_add(&canvas->atlas, key,
                           paint_picture(showcase, width, roundf(box.height * canvas->scale)));
    if (sprite->texels.w > 0)
        canvas_image(canvas, box, box_of_texels(sprite->texels), colour);
    return sprite->texels.w > 0;
}
