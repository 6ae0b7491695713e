#include "save/packing.h"

#include <zlib.h>

#include "core/base64.h"
#include "core/memory.h"

enum { BEST_RATIO = 1032 };

Text packing_encode(const Text *bytes)
{
    uLongf size = compressBound((uLong)bytes->length);
    Bytef *deflated = memory_new(1, size);
    compress2(deflated, &size, (const Bytef *)text_string(bytes), (uLong)bytes->length,
              Z_BEST_SPEED);
    const Text text = base64_encode(deflated, size);
    free(deflated);
    return text;
}

bool packing_decode(const Text *text, int size, Text *bytes)
{
    if (size / BEST_RATIO > text->length)
        return false;
    Text deflated;
    const char *start = text_string(text);
    bool whole = base64_decode(start, &deflated) == start + text->length;
    if (whole) {
        *bytes = (Text){NEW(char, size + 1), size, size + 1};
        uLongf inflated = (uLongf)size;
        whole = uncompress((Bytef *)bytes->bytes, &inflated, (const Bytef *)deflated.bytes,
                           (uLong)deflated.length) == Z_OK &&
                inflated == (uLongf)size;
    }
    text_free(&deflated);
    return whole;
}
