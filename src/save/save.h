// A world as the bytes of a save file, and back.
#pragma once

#include "config/layers.h"
#include "sim/data/world.h"

// To be released with text_free.
Text save_encode(const World *world);

typedef struct Loaded {
    World *world;
    Layers layers; // that its config was built from
    Text warnings;
} Loaded;

// Makes a world of a sound image. It keeps the save's mode and difficulty, and takes every other
// tunable from the layers. On failure there is nothing to free.
bool save_decode(const Text *image, const Layers *layers, Loaded *loaded, Error *error);

// For a world that is not wanted after all.
void loaded_free(Loaded *loaded);
