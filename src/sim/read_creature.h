// What presentation may know of a creature: its chart, and what it senses.
#pragma once

#include "sim/data/chart.h"
#include "sim/query/probes.h"
#include "sim/query/senses.h"
#include "sim/read_world.h"
