#include "render/screenshot.h"

#include <glad/gl.h>

#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "core/os.h"

static void collect(void *png, void *bytes, int count)
{
    text_add_bytes(png, bytes, count);
}

bool screenshot_save(const char *path, int width, int height, Error *error)
{
    enum { CHANNELS = 3 };
    uint8_t *pixels = memory_new(width * height, CHANNELS);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    // OpenGL's rows run upwards, so they are given from the last with a negative stride.
    const int row = width * CHANNELS;
    Text png = {0};
    const bool encoded = stbi_write_png_to_func(collect, &png, width, height, CHANNELS,
                                                pixels + (ptrdiff_t)row * (height - 1), -row) ||
                         FAIL(error, "cannot encode %s", path);
    const bool saved = encoded && file_write(path, png.bytes, png.length, error);
    text_free(&png);
    free(pixels);
    return saved;
}
