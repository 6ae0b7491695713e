// Reads one of the INI files that say how the interface looks, or what it says.
#pragma once

#include "config/assets.h"
#include "config/layer.h"
#include "config/report.h"

// Takes a setting, or a section's header.
typedef bool InterfaceSetter(void *record, const Statement *statement, Error *error);

// Applies every line that is right, and reports the rest.
void interface_file_read(const Asset *file, InterfaceSetter *set, void *record, Report *report);
