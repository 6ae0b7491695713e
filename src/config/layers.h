// The stack of config layers, and the ways it changes while a game runs. Later layers win: the
// game's own files, mods, config.ini, --config, --set, what a loaded save keeps, a recording that
// has been played, and the console's `set`.
//
// Each change builds a new Config, which the caller owns. The stack keeps only what built without
// an error, so the last good values are always at hand.
#pragma once

#include "config/config_files.h"

typedef struct Layers {
    LayerList stack; // the brains are first, and the console's is last
    FileSearch search;
    // As of the last reading that was taken up.
    Mods mods;
    AssetFolders assets;
    uint64_t stamp; // of the last reading, even if it was not; see layers_stamp
    // In a scene, what is `set` lasts only until the next world, and is never written to a file.
    bool in_scene;
    Layer console_before_scene; // which is put back when the scene ends
    char *scene_brain;          // the path of a brain file that only the scene reads, or null
} Layers;

typedef enum Strictness {
    ALL_OR_NOTHING,
    SKIP_FAULTY_FILES, // a file with an error keeps its last good contents, and the rest apply
} Strictness;

// Sets up the stack without reading any file; layers_read does that. The overrides are KEY=VALUE,
// and may be null.
Layers layers_new(const FileSearch *search, const Strings *overrides);
Layers layers_clone(const Layers *layers);
void layers_free(Layers *layers);

// The layers that are always last in the stack, counted from its end.
typedef enum LayerSlot { LAYER_SLOT_CONSOLE = 1, LAYER_SLOT_RECORDING, LAYER_SLOT_SAVE } LayerSlot;

static inline Layer *layers_at(const Layers *layers, LayerSlot slot)
{
    return &layers->stack.items[layers->stack.count - (int)slot];
}

// A copy of the stack with one layer exchanged. A save's settings also take back what the
// console has `set` for the same keys.
Layers layers_with(const Layers *layers, LayerSlot slot, const Layer *layer);
Layers layers_without_recording(const Layers *layers);

// A copy of the stack for a scene, whose world keeps `kept`, and which may have a brain file of its
// own. The scene ends with the next change of recording, which every change of world makes.
Layers layers_for_scene(const Layers *layers, const Layer *kept, const char *brain_file);

// Exchanges the brains that a save or a recording carries for copies of these.
void layers_carry_brains(Layers *layers, Origin origin, const LayerList *brains);

// What the game's own files say, alone or with the mods; null if that has an error.
Config *layers_defaults(const Layers *layers, bool with_mods);

// The player's config.ini, or null if the stack has none.
const Layer *layers_user_file(const Layers *layers);

static inline Layer *layers_console(Layers *layers)
{
    return layers_at(layers, LAYER_SLOT_CONSOLE);
}

// Reads every file. Null if nothing could be applied. `current` is null the first time.
Config *layers_read(Layers *layers, const Config *current, Strictness strictness, Report *report);

// Reads every file and builds nothing. The report is told only of the mods' folders.
void layers_read_unchecked(Layers *layers, Report *report);

// Sets `section.name` for this run or, with a null value, takes that back. Null if it is refused.
Config *layers_set(Layers *layers, const Config *current, const char *key, const char *value,
                   Report *report);

// A number that changes when any of the files does, or a mod comes or goes.
uint64_t layers_stamp(const Layers *layers);
