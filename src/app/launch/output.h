// Standard output, where a write that fails is an error and is not passed over.
#pragma once

#include <stdbool.h>

#include "core/error.h"

// Writes and flushes. The first failure goes in the log. False if nobody reads it any more, as when
// a pipe is closed.
bool output_print(const char *format, ...) PRINTF_LIKE(1);

// True if anything that was printed has been lost.
bool output_has_failed(void);
