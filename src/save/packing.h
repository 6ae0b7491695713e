// Any bytes as a short text that survives being pasted: deflated, and then in base 64.
#pragma once

#include "core/text.h"

// To be released with text_free.
Text packing_encode(const Text *bytes);

// False unless the text holds exactly `size` bytes. `bytes` is to be released either way.
bool packing_decode(const Text *text, int size, Text *bytes);
