// Path queries with known answers, from a Moving AI `.scen` file.
#pragma once

#include "core/error.h"
#include "terrain/terrain.h"

// The coarsest files give lengths to two decimals.
#define SCENARIO_TOLERANCE 0.0051

typedef struct ScenarioQuery {
    Cell from, to;
    double length;
} ScenarioQuery;

typedef ARRAY(ScenarioQuery) Scenario;

// Reads at least one query, all of them on the terrain. An error has the file and line.
bool scenario_read(const char *path, const Terrain *terrain, Scenario *scenario, Error *error);
