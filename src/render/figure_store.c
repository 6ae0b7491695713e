#include "render/figure_store.h"

#include <string.h>

#include "render/model/placeholder.h"

// A player's is the same for all, and no tunable.
static const char *model_name_of(const Kind *kind)
{
    return kind->role == ROLE_PLAYER ? "player" : kind->model;
}

ModelKey model_key_of(const Kind *kind)
{
    ModelKey key = {.options = model_options_of(kind)};
    string_copy(key.name, sizeof key.name, model_name_of(kind));
    return key;
}

static bool key_is(const ModelKey *key, const char *name, const ModelOptions *options)
{
    return strcmp(key->name, name) == 0 && model_options_equal(&key->options, options);
}

static void *load(const Asset *file, const void *options, Strings *other_files, Report *report)
{
    Model *model = NEW(Model, 1);
    if (model_load(file, options, model, other_files, report))
        return model;
    free(model);
    return NULL;
}

static void release(void *model)
{
    model_free(model);
    free(model);
}

void figure_store_init(FigureStore *store, const AssetFolders *folders)
{
    static const AssetLoader loader = {&model_assets, load, release};
    *store = (FigureStore){0};
    asset_cache_init(&store->cache, &loader, folders);
}

void figure_store_free(FigureStore *store)
{
    asset_cache_free(&store->cache);
    ARRAY_EACH (Figure *, figure, store->all) {
        figure_clear(*figure);
        free(*figure);
    }
    ARRAY_EACH (StoredFigure *, stored, store->stored)
        free(*stored);
    ARRAY_FREE(store->all);
    ARRAY_FREE(store->stored);
    ARRAY_FREE(store->derived);
    ARRAY_FREE(store->of_kinds);
}

static Figure *new_figure(FigureStore *store)
{
    Figure *figure = NEW(Figure, 1);
    ARRAY_PUSH(store->all, figure);
    return figure;
}

static void give_model(FigureStore *store, Figure *figure, Model model)
{
    figure_clear(figure);
    figure->model = model;
    figure->number = ++store->last_number;
}

static void vacate(FigureStore *store, StoredFigure *stored)
{
    asset_cache_remove(&store->cache, stored->asset);
    give_model(store, stored->figure, placeholder_unseen());
    *stored = (StoredFigure){.figure = stored->figure};
}

// False if there was none.
static bool take_delivery(FigureStore *store, StoredFigure *stored)
{
    void *content;
    const Delivery delivery = asset_cache_take(stored->asset, &content);
    if (delivery == DELIVERY_NONE)
        return false;
    stored->stand_in = NULL;
    if (delivery == DELIVERY_REMOVAL)
        vacate(store, stored);
    else
        give_model(store, stored->figure, content ? *(Model *)content : placeholder_model());
    free(content);
    return true;
}

static StoredFigure *look_up(const FigureStore *store, const char *name,
                             const ModelOptions *options)
{
    ARRAY_EACH (StoredFigure *, stored, store->stored)
        if (key_is(&(*stored)->key, name, options) && (*stored)->asset)
            return *stored;
    return NULL;
}

static StoredFigure *find_vacant(FigureStore *store)
{
    ARRAY_EACH (StoredFigure *, stored, store->stored)
        if (!(*stored)->asset)
            return *stored;
    StoredFigure *stored = NEW(StoredFigure, 1);
    stored->figure = new_figure(store);
    ARRAY_PUSH(store->stored, stored);
    return stored;
}

static StoredFigure *want(FigureStore *store, const char *name, const ModelOptions *options)
{
    StoredFigure *stored = look_up(store, name, options);
    if (!stored) {
        stored = find_vacant(store);
        stored->key.options = *options;
        string_copy(stored->key.name, sizeof stored->key.name, name);
        stored->asset = asset_cache_add(&store->cache, name, &stored->key.options, READ_AT_ONCE);
        if (!take_delivery(store, stored))
            give_model(store, stored->figure, placeholder_unseen());
    }
    stored->is_unwanted = false;
    return stored;
}

Figure *figure_store_find(FigureStore *store, const char *name)
{
    return stored_figure_shown(want(store, name, &(ModelOptions){0}));
}

Figure *figure_store_for_kind(FigureStore *store, const Kind *kind)
{
    const ModelOptions options = model_options_of(kind);
    return stored_figure_shown(want(store, model_name_of(kind), &options));
}

const StoredFigure *figure_store_get(FigureStore *store, const ModelKey *key)
{
    return want(store, key->name, &key->options);
}

void figure_store_release(FigureStore *store, const ModelKey *key)
{
    StoredFigure *stored = look_up(store, key->name, &key->options);
    if (!stored)
        return;
    stored->is_unwanted = true;
    ARRAY_EACH (const ModelKey, kept, store->of_kinds)
        stored->is_unwanted &= !key_is(kept, key->name, &key->options);
}

// A kind that has been drawn keeps its old model until the new one has been read.
static void change_kind(FigureStore *store, ModelKey *key, ModelKey fresh)
{
    const ModelKey old = *key;
    const StoredFigure *before = look_up(store, old.name, &old.options);
    *key = fresh;
    if (!before)
        return;
    StoredFigure *after = fresh.name[0] ? want(store, fresh.name, &fresh.options) : NULL;
    if (after && !after->asset->was_read && !after->stand_in)
        after->stand_in = stored_figure_shown(before);
    figure_store_release(store, &old);
    store->changes++;
}

// True if any has changed.
static bool follow_kinds(FigureStore *store, const Config *config)
{
    bool has_changed = false;
    while (store->of_kinds.count < config->sections.count)
        ARRAY_PUSH(store->of_kinds, (ModelKey){0});
    for (int id = 0; id < store->of_kinds.count; id++) {
        const bool is_drawn =
            id < config->sections.count && config_is_concrete(config, id, FOR_KINDS);
        const ModelKey fresh = is_drawn ? model_key_of(config_kind(config, id)) : (ModelKey){0};
        if (key_is(&store->of_kinds.items[id], fresh.name, &fresh.options))
            continue;
        change_kind(store, &store->of_kinds.items[id], fresh);
        has_changed = true;
    }
    return has_changed;
}

// So that a creature is there to be seen as soon as it is in the world.
static void read_ahead(FigureStore *store)
{
    Assets files = {0};
    for (int i = 1; i < store->cache.folders.count; i++)
        assets_list(&store->cache.folders.items[i], &model_assets, &files);
    ARRAY_EACH (const Asset, file, files) {
        Text name = {0};
        asset_print_name(file, &model_assets, &name);
        ARRAY_EACH (const ModelKey, key, store->of_kinds)
            if (key->name[0] && name_equal(key->name, text_string(&name)))
                want(store, key->name, &key->options);
        text_free(&name);
    }
    assets_free(&files);
    store->listing = store->cache.listing;
}

static bool is_a_stand_in(const FigureStore *store, const Figure *figure)
{
    ARRAY_EACH (StoredFigure *, stored, store->stored)
        if ((*stored)->stand_in == figure)
            return true;
    return false;
}

// One that is being read is left to finish, as that would have to be waited for.
static void tend_figures(FigureStore *store)
{
    ARRAY_EACH (StoredFigure *, item, store->stored) {
        StoredFigure *stored = *item;
        if (stored->is_unwanted && !stored->asset->reading && !is_a_stand_in(store, stored->figure))
            vacate(store, stored);
        else if (stored->asset && take_delivery(store, stored))
            store->changes++;
    }
}

void figure_store_update(FigureStore *store, const AssetFolders *folders,
                         const Config *changed_config, double now)
{
    asset_cache_update(&store->cache, folders, now);
    if ((changed_config && follow_kinds(store, changed_config)) ||
        store->listing != store->cache.listing)
        read_ahead(store);
    tend_figures(store);
}

void figure_store_settle(FigureStore *store)
{
    asset_cache_settle(&store->cache);
    tend_figures(store);
}

static DerivedFigure *find_derived(const FigureStore *store, const Figure *source, int variant)
{
    ARRAY_EACH (DerivedFigure, derived, store->derived)
        if (derived->source == source && derived->variant == variant)
            return derived;
    return NULL;
}

Figure *figure_store_derived(const FigureStore *store, const Figure *source, int variant)
{
    const DerivedFigure *derived = find_derived(store, source, variant);
    return derived && derived->source_number == source->number ? derived->figure : NULL;
}

Figure *figure_store_derive(FigureStore *store, const Figure *source, int variant, Model model)
{
    if (!find_derived(store, source, variant))
        ARRAY_PUSH(store->derived, (DerivedFigure){source, variant, .figure = new_figure(store)});
    DerivedFigure *derived = find_derived(store, source, variant);
    derived->source_number = source->number;
    give_model(store, derived->figure, model);
    return derived->figure;
}
