// A file's bytes as text, and back. A byte order mark names the encoding, and a file without one is
// UTF-8. Nothing is guessed.
#pragma once

#include "core/text.h"

// The name of the encoding that these bytes declare.
const char *encoding_of(const Text *raw);

// Adds the bytes to `text` as UTF-8, mark and all, so that encoding it gives them back. Bytes of a
// UTF-8 file are not checked: a comment may be in any code page. The error follows a file's name.
bool encoding_decode(const Text *raw, Text *text, Error *error);

// Adds UTF-8 text to `raw` in that encoding. False if it is not valid.
bool encoding_encode(const Text *text, const char *encoding, Text *raw);
