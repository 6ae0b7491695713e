#include "render/figure_store.h"

#include <string.h>

#include "render/model/shapes.h"

void figure_store_init(FigureStore *store, const AssetFolders *folders)
{
    *store = (FigureStore){.folders = asset_folders_clone(folders)};
}

void figure_store_free(FigureStore *store)
{
    ARRAY_EACH (Figure *, figure, store->all) {
        figure_clear(*figure);
        free(*figure);
    }
    ARRAY_FREE(store->all);
    ARRAY_FREE(store->named);
    asset_folders_free(&store->folders);
    text_free(&store->problems);
}

static void make_stand_in(Model *model)
{
    const Colour magenta = rgba(0xFF30D0, 0);
    *model = (Model){
        .radius = 0.5f, .height = 1, .extent = 1, .bone_count = 1, .bones[0].parent = NO_BONE};
    for (int detail = 0; detail < MODEL_DETAILS; detail++)
        shape_blob((Brush){.triangles = &model->triangles[detail]},
                   (Paint){magenta, magenta, magenta}, VEC3(0, 0.5f, 0), VEC3(0.5f, 0.5f, 0.5f), 1,
                   0);
}

static Figure *look_up(const FigureStore *store, const char *name, const ModelOptions *options)
{
    ARRAY_EACH (const StoredFigure, stored, store->named)
        if (strcmp(stored->name, name) == 0 && model_options_equal(&stored->options, options))
            return stored->figure;
    return NULL;
}

static Figure *add(FigureStore *store, const char *name, const ModelOptions *options, Model model)
{
    StoredFigure stored = {.options = *options, .figure = NEW(Figure, 1)};
    string_copy(stored.name, sizeof stored.name, name);
    *stored.figure = (Figure){.number = store->all.count, .model = model};
    ARRAY_PUSH(store->named, stored);
    ARRAY_PUSH(store->all, stored.figure);
    return stored.figure;
}

static Model load(FigureStore *store, const char *name, const ModelOptions *options)
{
    Model model;
    Asset file;
    Error error;
    Strings other_files = {0};
    Report report = {0};
    if (!assets_find(&store->folders, &model_assets, name, &file, &error)) {
        text_separate(&store->problems, "\n");
        text_add(&store->problems, error.message);
    }
    if (!file.path || !model_load(&file, options, &model, &other_files, &report))
        make_stand_in(&model);
    report_print(&report, true, &store->problems);
    report_print(&report, false, &store->problems);
    report_free(&report);
    strings_free(&other_files);
    asset_free(&file);
    return model;
}

static Figure *find(FigureStore *store, const char *name, const ModelOptions *options)
{
    Figure *figure = look_up(store, name, options);
    return figure ? figure : add(store, name, options, load(store, name, options));
}

Figure *figure_store_find(FigureStore *store, const char *name)
{
    return find(store, name, &(ModelOptions){0});
}

// A player's is the same for all, and no tunable.
Figure *figure_store_for_kind(FigureStore *store, const Kind *kind)
{
    const ModelOptions options = model_options_of(kind);
    return find(store, kind->role == ROLE_PLAYER ? "player" : kind->model, &options);
}

Figure *figure_store_kept(const FigureStore *store, const char *name)
{
    return look_up(store, name, &(ModelOptions){0});
}

Figure *figure_store_keep(FigureStore *store, const char *name, Model model)
{
    return add(store, name, &(ModelOptions){0}, model);
}
