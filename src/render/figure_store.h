// Finds, reads and keeps the models that are drawn.
#pragma once

#include "render/figure.h"
#include "render/model/model_file.h"

typedef struct StoredFigure {
    char name[NAME_SIZE];
    ModelOptions options;
    Figure *figure;
} StoredFigure;

typedef struct FigureStore {
    AssetFolders folders;
    ARRAY(StoredFigure) named;
    ARRAY(Figure *) all; // by their numbers
    Text problems;       // with model files, a line each, until someone takes them
} FigureStore;

void figure_store_init(FigureStore *store, const AssetFolders *folders);
void figure_store_free(FigureStore *store);

// Reads it the first time. One whose file is missing or wrong is a placeholder.
Figure *figure_store_find(FigureStore *store, const char *name);
Figure *figure_store_for_kind(FigureStore *store, const Kind *kind);

// For a model that is made from another. Null until one has been kept under that name.
Figure *figure_store_kept(const FigureStore *store, const char *name);
Figure *figure_store_keep(FigureStore *store, const char *name, Model model);
