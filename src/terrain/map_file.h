// Terrain from a Moving AI `.map` file: `.`, `G` and `S` are ground, `W` is deep water, and `@`,
// `O` and `T` are walls.
#pragma once

#include "core/error.h"
#include "terrain/terrain.h"

// Null on failure, with the file and line in the error.
Terrain *map_file_read(const char *path, Error *error);

// The same from text, which is cut up in the process. `name` is for messages.
Terrain *map_file_parse(char *text, const char *name, Error *error);
