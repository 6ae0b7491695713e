// Checks that need more than one value: names that must exist, and settings that are each allowed
// but odd together.
#pragma once

#include "config/report.h"

void config_review(const Config *config, Report *report);
