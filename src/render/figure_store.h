// Keeps the models that are drawn, and keeps them as their files are. A Figure never moves and is
// never freed, but between frames it may be given another model, and then has another number.
#pragma once

#include "config/asset_cache.h"
#include "render/figure.h"
#include "render/model/model_file.h"

// What a model is asked for by.
typedef struct ModelKey {
    char name[NAME_SIZE];
    ModelOptions options;
} ModelKey;

ModelKey model_key_of(const Kind *kind);

typedef struct StoredFigure {
    ModelKey key;
    Figure *figure;
    CachedAsset *asset; // null if this one is vacant
    Figure *stand_in;   // what its kind had before, until this has been read; or null
    bool is_unwanted;   // it goes as soon as it can
} StoredFigure;

static inline Figure *stored_figure_shown(const StoredFigure *stored)
{
    return stored->stand_in ? stored->stand_in : stored->figure;
}

// One that is made from another, as a stump is from a tree.
typedef struct DerivedFigure {
    const Figure *source;
    int variant;
    int source_number; // when it was made
    Figure *figure;
} DerivedFigure;

// It must stay where it is.
typedef struct FigureStore {
    AssetCache cache;
    ARRAY(Figure *) all;
    ARRAY(StoredFigure *) stored;
    ARRAY(DerivedFigure) derived;
    ARRAY(ModelKey) of_kinds; // as the config last had them
    uint64_t listing;         // the cache's, when those were last read ahead
    int last_number;
    int changes; // counts the times that anything has come to look different
} FigureStore;

void figure_store_init(FigureStore *store, const AssetFolders *folders);
void figure_store_free(FigureStore *store);

// Call it between frames. It reads ahead the models that mods and the player have given to kinds.
// The config may be null if it is as it was.
void figure_store_update(FigureStore *store, const AssetFolders *folders,
                         const Config *changed_config, double now);

// Waits until all that has been asked for is as its file is.
void figure_store_settle(FigureStore *store);

// Never null. One whose file is missing, or has never been good, is a placeholder. One that is
// still being read is what its kind had before, or else too small to see.
Figure *figure_store_find(FigureStore *store, const char *name);
Figure *figure_store_for_kind(FigureStore *store, const Kind *kind);

// The same, with its file and findings. It is good until the next update.
const StoredFigure *figure_store_get(FigureStore *store, const ModelKey *key);

// Lets a model go, unless a kind has it or it is asked for again.
void figure_store_release(FigureStore *store, const ModelKey *key);

// A variant of a figure. Null unless one has been derived from the model that it has now.
Figure *figure_store_derived(const FigureStore *store, const Figure *source, int variant);
Figure *figure_store_derive(FigureStore *store, const Figure *source, int variant, Model model);
