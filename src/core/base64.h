// Bytes as the letters, digits, + and / of base64, with no padding.
#pragma once

#include "core/text.h"

Text base64_encode(const void *bytes, size_t size);

// Decodes up to the first character that is not a digit of base64, and returns where that is.
// `bytes` is never null afterwards.
const char *base64_decode(const char *text, Text *bytes);
