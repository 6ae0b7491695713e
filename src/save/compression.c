#include "save/compression.h"

#include <zlib.h>

#include "core/base64.h"
#include "core/memory.h"

// Deflate can do no better, so a larger size is a lie, and gets no memory.
enum { BEST_RATIO = 1032 };

Text compression_deflate(const Text *bytes)
{
    uLongf size = compressBound((uLong)bytes->length);
    char *deflated = memory_new(1, size + 1);
    compress2((Bytef *)deflated, &size, (const Bytef *)text_string(bytes), (uLong)bytes->length,
              Z_BEST_SPEED);
    return (Text){deflated, (int)size, (int)size + 1};
}

bool compression_inflate(const char *deflated, int length, int size, Text *bytes)
{
    if (size / BEST_RATIO > length)
        return false;
    *bytes = (Text){NEW(char, size + 1), size, size + 1};
    uLongf inflated = (uLongf)size;
    return uncompress((Bytef *)bytes->bytes, &inflated, (const Bytef *)deflated, (uLong)length) ==
               Z_OK &&
           inflated == (uLongf)size;
}

Text compression_encode(const Text *bytes)
{
    Text deflated = compression_deflate(bytes);
    const Text text = base64_encode(deflated.bytes, (size_t)deflated.length);
    text_free(&deflated);
    return text;
}

bool compression_decode(const Text *text, int size, Text *bytes)
{
    Text deflated;
    const char *start = text_string(text);
    const bool whole = base64_decode(start, &deflated) == start + text->length &&
                       compression_inflate(deflated.bytes, deflated.length, size, bytes);
    text_free(&deflated);
    return whole;
}
