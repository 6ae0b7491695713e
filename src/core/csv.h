// Cells of a CSV file (RFC 4180) that is safe to open in a spreadsheet.
#pragma once

#include "core/text.h"

// Adds a cell, without the comma. Text that a spreadsheet would run as a formula gets a leading
// apostrophe; a negative number does not.
void csv_add_cell(Text *text, const char *cell);
