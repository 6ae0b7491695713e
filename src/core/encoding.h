// A file's bytes as text, and back, by SDL's iconv. Every encoding here is one that players' files
// are promised to open in: see docs/config.md.
#pragma once

#include "core/text.h"

// The name of the encoding that these bytes begin in.
const char *encoding_of(const Text *raw);

// Adds the bytes to `text` as UTF-8, mark and all, so that encoding it gives them back. Bytes of a
// UTF-8 file are not checked: a comment may be in any code page. The error follows a file's name.
bool encoding_decode(const Text *raw, Text *text, Error *error);

// Adds UTF-8 text to `raw` in that encoding. False if it is not valid.
bool encoding_encode(const Text *text, const char *encoding, Text *raw);

// A line of such text that is not valid UTF-8 is in Windows' western code page. Its quotes and
// dashes are left to plain_text.h. To be released with free().
char *encoding_line_as_utf8(const char *line);
