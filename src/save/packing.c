#include "save/packing.h"

#include <string.h>
#include <zlib.h>

#include "core/memory.h"

enum { DIGIT_BITS = 6, BYTE_BITS = 8, BEST_RATIO = 1032 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

Text packing_encode(const Text *bytes)
{
    uLongf size = compressBound((uLong)bytes->length);
    Bytef *deflated = memory_new(1, size + 1);
    compress2(deflated, &size, (const Bytef *)text_string(bytes), (uLong)bytes->length,
              Z_BEST_SPEED);
    Text text = {0};
    for (size_t bit = 0; bit < size * BYTE_BITS; bit += DIGIT_BITS) {
        const unsigned pair =
            (unsigned)deflated[bit / BYTE_BITS] << BYTE_BITS | deflated[bit / BYTE_BITS + 1];
        text_add_bytes(&text,
                       &digits[pair >> (2 * BYTE_BITS - DIGIT_BITS - bit % BYTE_BITS) & 0x3F], 1);
    }
    free(deflated);
    return text;
}

bool packing_decode(const Text *text, int size, Text *bytes)
{
    if (size / BEST_RATIO > text->length ||
        strspn(text_string(text), digits) != (size_t)text->length)
        return false;
    Bytef *deflated = NEW(Bytef, text->length + 1);
    uLong length = 0;
    unsigned pending = 0;
    for (int i = 0, bits = 0; i < text->length; i++) {
        pending = pending << DIGIT_BITS | (unsigned)(strchr(digits, text->bytes[i]) - digits);
        bits += DIGIT_BITS;
        if (bits >= BYTE_BITS) {
            bits -= BYTE_BITS;
            deflated[length++] = (Bytef)(pending >> bits);
        }
    }
    *bytes = (Text){NEW(char, size + 1), size, size + 1};
    uLongf inflated = (uLongf)size;
    const bool whole = uncompress((Bytef *)bytes->bytes, &inflated, deflated, length) == Z_OK &&
                       inflated == (uLongf)size;
    free(deflated);
    return whole;
}
