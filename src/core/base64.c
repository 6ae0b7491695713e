#include "core/base64.h"

#include <stdint.h>
#include <string.h>

#include "core/memory.h"

enum { DIGIT_BITS = 6, BYTE_BITS = 8 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

Text base64_encode(const void *bytes, size_t size)
{
    const uint8_t *from = bytes;
    Text text = {0};
    for (size_t bit = 0; bit < size * BYTE_BITS; bit += DIGIT_BITS) {
        const size_t at = bit / BYTE_BITS;
        const unsigned pair = (unsigned)from[at] << BYTE_BITS | (at + 1 < size ? from[at + 1] : 0U);
        text_add_bytes(&text,
                       &digits[pair >> (2 * BYTE_BITS - DIGIT_BITS - bit % BYTE_BITS) & 0x3F], 1);
    }
    return text;
}

const char *base64_decode(const char *text, Text *bytes)
{
    const int length = (int)strspn(text, digits);
    uint8_t values[UINT8_MAX + 1] = {0};
    for (uint8_t i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = i;
    *bytes = (Text){.bytes = NEW(char, length + 1), .capacity = length + 1};
    uint32_t pending = 0;
    for (int i = 0, bits = 0; i < length; i++) {
        pending = pending << DIGIT_BITS | values[(uint8_t)text[i]];
        bits += DIGIT_BITS;
        if (bits >= BYTE_BITS) {
            bits -= BYTE_BITS;
            bytes->bytes[bytes->length++] = (char)(pending >> bits);
        }
    }
    return text + length;
}
