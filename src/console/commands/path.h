// The half of `bench` that is about paths.
#pragma once

#include "console/call.h"

bool bench_paths(Call *call);
