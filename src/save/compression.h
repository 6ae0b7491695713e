// Any bytes made short: deflated or, to survive being pasted, deflated and then in base 64.
#pragma once

#include "core/text.h"

// To be released with text_free.
Text compression_deflate(const Text *bytes);
Text compression_encode(const Text *bytes);

// False unless it holds exactly `size` bytes. `bytes` is to be released either way.
bool compression_inflate(const char *deflated, int length, int size, Text *bytes);
bool compression_decode(const Text *text, int size, Text *bytes);
