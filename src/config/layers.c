#include "config/layers.h"

#include <string.h>

#include "config/asset_names.h"
#include "config/brain_file.h"
#include "config/build.h"
#include "core/random.h"

static Layer command_line_layer(const Strings *overrides)
{
    Layer layer = layer_new("command line", ORIGIN_OVERRIDES);
    for (int i = 0; overrides && i < overrides->count; i++) {
        char *key = string_clone(overrides->items[i]);
        char *equals = strchr(key, '=');
        if (equals) {
            *equals = '\0';
            layer_add(&layer, 0, "", value_tidy(key), equals + 1);
        } else {
            layer_add_problem(&layer, 0, "--set needs KEY=VALUE, such as golem.aggro_range=12");
        }
        free(key);
    }
    return layer;
}

Layers layers_new(const FileSearch *search, const Strings *overrides)
{
    Layers layers = {.search = file_search_clone(search)};
    ARRAY_PUSH(layers.stack, command_line_layer(overrides));
    ARRAY_PUSH(layers.stack, layer_new("save", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers.stack, layer_new("recording", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers.stack, layer_new("console", ORIGIN_OVERRIDES));
    return layers;
}

void layers_free(Layers *layers)
{
    layer_list_free(&layers->stack);
    file_search_free(&layers->search);
    mods_free(&layers->mods);
    asset_folders_free(&layers->assets);
    layer_free(&layers->console_before_scene);
    free(layers->scene_brain);
}

// A copy with an empty stack, and with these mods and asset folders.
static Layers empty_like(const Layers *layers, const Mods *mods, const AssetFolders *assets)
{
    return (Layers){.search = file_search_clone(&layers->search),
                    .mods = mods_clone(mods),
                    .assets = asset_folders_clone(assets),
                    .stamp = layers->stamp,
                    .in_scene = layers->in_scene,
                    .console_before_scene =
                        layers->in_scene ? layer_clone(&layers->console_before_scene) : (Layer){0},
                    .scene_brain = string_clone_or_null(layers->scene_brain)};
}

Layers layers_clone(const Layers *layers)
{
    Layers clone = empty_like(layers, &layers->mods, &layers->assets);
    ARRAY_EACH (const Layer, layer, layers->stack)
        ARRAY_PUSH(clone.stack, layer_clone(layer));
    return clone;
}

// A later brain wins, so a save's go before every file, and a recording's after the last brain.
void layers_carry_brains(Layers *layers, Origin origin, const LayerList *brains)
{
    LayerList stack = {0};
    bool placed = false;
    ARRAY_EACH (Layer, layer, layers->stack) {
        const bool goes_before = !placed && (origin == ORIGIN_SAVED || !layer->brain[0]);
        for (int i = 0; goes_before && i < brains->count; i++)
            ARRAY_PUSH(stack, layer_clone(&brains->items[i]));
        placed |= goes_before;
        if (layer->origin == origin)
            layer_free(layer);
        else
            ARRAY_PUSH(stack, *layer);
    }
    ARRAY_FREE(layers->stack);
    layers->stack = stack;
}

static void end_scene(Layers *layers)
{
    for (int i = 0; layers->scene_brain && i < layers->stack.count; i++) {
        Layer *layer = &layers->stack.items[i];
        if (strcmp(layer->name, layers->scene_brain) != 0)
            continue;
        layer_free(layer);
        ARRAY_REMOVE(layers->stack, i, 1);
    }
    free(layers->scene_brain);
    layers->scene_brain = NULL;
    layer_free(layers_console(layers));
    *layers_console(layers) = layers->console_before_scene;
    layers->console_before_scene = (Layer){0};
    layer_free(layers_at(layers, LAYER_SLOT_SAVE));
    *layers_at(layers, LAYER_SLOT_SAVE) = layer_new("save", ORIGIN_OVERRIDES);
    layers->in_scene = false;
}

Layers layers_with(const Layers *layers, LayerSlot slot, const Layer *layer)
{
    Layers copy = empty_like(layers, &layers->mods, &layers->assets);
    ARRAY_EACH (const Layer, old, layers->stack)
        ARRAY_PUSH(copy.stack, layer_clone(old == layers_at(layers, slot) ? layer : old));
    if (slot == LAYER_SLOT_SAVE)
        ARRAY_EACH (const Statement, statement, layer->statements)
            layer_forget(layers_console(&copy), statement->section, statement->key);
    if (slot == LAYER_SLOT_RECORDING && copy.in_scene)
        end_scene(&copy);
    return copy;
}

Layers layers_without_recording(const Layers *layers)
{
    Layer empty = layer_new("recording", ORIGIN_OVERRIDES);
    Layers copy = layers_with(layers, LAYER_SLOT_RECORDING, &empty);
    layers_carry_brains(&copy, ORIGIN_RECORDED, &(LayerList){0});
    layer_free(&empty);
    return copy;
}

Layers layers_for_scene(const Layers *layers, const Layer *kept, const char *brain_file)
{
    Layers own = layers_without_recording(layers);
    Layers scene = layers_with(&own, LAYER_SLOT_SAVE, kept);
    Layer *console = layers_console(&scene);
    scene.in_scene = true;
    scene.console_before_scene = layer_clone(layers_console(&own));
    scene.scene_brain = string_clone_or_null(brain_file);
    ARRAY_EACH (const Statement, set, scene.console_before_scene.statements)
        if (!setting_is_personal(set->section, set->key))
            layer_forget(console, set->section, set->key);
    layers_free(&own);
    return scene;
}

Config *layers_defaults(const Layers *layers, bool with_mods)
{
    LayerList own = {0};
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin == ORIGIN_DEFAULTS || (with_mods && layer->mod.name[0]))
            ARRAY_PUSH(own, *layer);
    Report report = {0};
    Config *config = own.count > 0 ? config_build(own.items, own.count, NULL, &report) : NULL;
    report_free(&report);
    ARRAY_FREE(own);
    return config;
}

const Layer *layers_user_file(const Layers *layers)
{
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin == ORIGIN_USER_FILE)
            return layer;
    return NULL;
}

// What was `set` on a species goes with it when it is deleted from its file.
static void forget_orphans(Layers *layers, const Config *current)
{
    bool defined[MAX_SECTIONS] = {0};
    ARRAY_EACH (const Layer, layer, layers->stack)
        ARRAY_EACH (const Statement, statement, layer->statements) {
            const int section =
                statement->section ? config_find(current, statement->section) : NO_SECTION;
            const bool is_override = layer->origin == ORIGIN_OVERRIDES;
            if (section != NO_SECTION &&
                (is_override ? statement->topic == TOPIC_EXTENDS : statement_declares(statement)))
                defined[section] = true;
        }
    for (int i = 0; i < current->sections.count; i++)
        ARRAY_EACH (Layer, layer, layers->stack)
            if (!defined[i] && layer->origin == ORIGIN_OVERRIDES)
                layer_forget(layer, config_name(current, i), NULL);
}

static void accept_overrides(Layers *layers)
{
    ARRAY_EACH (Layer, layer, layers->stack)
        ARRAY_EACH (Statement, statement, layer->statements)
            statement->accepted = layer->origin == ORIGIN_OVERRIDES;
}

// Builds from the fresh stack, and keeps that stack if it is good.
static Config *adopt(Layers *layers, Layers fresh, const Config *current, Report *report)
{
    if (current)
        forget_orphans(&fresh, current);
    Config *config = config_build(fresh.stack.items, fresh.stack.count, current, report);
    if (!config) {
        layers_free(&fresh);
        return NULL;
    }
    layers_free(layers);
    *layers = fresh;
    accept_overrides(layers);
    return config;
}

// Adds the last good contents of a file that `faults` blames, if it has had any, or else reads it.
static void reread_file(const Layers *layers, const ConfigFile *file, const Report *faults,
                        Layers *fresh)
{
    const char *path = file->asset.path;
    if (!faults || !report_blames(faults, path)) {
        ARRAY_PUSH(fresh->stack, config_file_read(file));
        return;
    }
    ARRAY_EACH (const Layer, old, layers->stack)
        if (old->origin == file->origin && strcmp(old->name, path) == 0) {
            ARRAY_PUSH(fresh->stack, layer_clone(old));
            return;
        }
    if (is_brain_file(path) && file->origin == ORIGIN_FILE && fresh->stack.count < MAX_BRAINS)
        ARRAY_PUSH(fresh->stack, brain_file_placeholder(path, file->origin));
    else if (file->origin == ORIGIN_USER_FILE)
        ARRAY_PUSH(fresh->stack, layer_new(path, file->origin));
}

static void keep_all(const Layers *layers, Origin origin, Layers *fresh)
{
    ARRAY_EACH (const Layer, old, layers->stack)
        if (old->origin == origin)
            ARRAY_PUSH(fresh->stack, layer_clone(old));
}

static Layers reread(const Layers *layers, const Listing *listing, const Report *faults)
{
    Layers fresh = empty_like(layers, &listing->mods, &listing->assets);
    keep_all(layers, ORIGIN_SAVED, &fresh);
    ARRAY_EACH (const ConfigFile, file, listing->brains)
        reread_file(layers, file, faults, &fresh);
    if (layers->scene_brain)
        reread_file(layers, &(ConfigFile){.asset.path = layers->scene_brain, .origin = ORIGIN_FILE},
                    faults, &fresh);
    keep_all(layers, ORIGIN_RECORDED, &fresh);
    ARRAY_EACH (const ConfigFile, file, listing->configs)
        reread_file(layers, file, faults, &fresh);
    keep_all(layers, ORIGIN_OVERRIDES, &fresh);
    return fresh;
}

static uint64_t with_scene_brain(const Layers *layers, uint64_t stamp)
{
    return layers->scene_brain ? hash_mix(stamp, file_stamp(layers->scene_brain)) : stamp;
}

static Listing take_listing(Layers *layers, Report *report)
{
    const Listing listing = listing_take(&layers->search, report);
    layers->stamp = with_scene_brain(layers, listing.stamp);
    return listing;
}

void layers_read_unchecked(Layers *layers, Report *report)
{
    Listing listing = take_listing(layers, report);
    const Layers fresh = reread(layers, &listing, NULL);
    layers_free(layers);
    *layers = fresh;
    listing_free(&listing);
}

// Builds from the fresh stack, and keeps nothing but the report.
static void report_errors_of(Layers fresh, const Config *current, Report *report)
{
    Layers scratch = {0};
    config_free(adopt(&scratch, fresh, current, report));
    layers_free(&scratch);
}

// Leaving one file out can break another that leans on it, so this may take several rounds.
static Config *adopt_without_faulty(Layers *layers, const Listing *listing, const Config *current,
                                    const Report *first)
{
    Config *config = NULL;
    Report faults = {0};
    for (bool blames_more = report_add_blame(&faults, first); blames_more;) {
        Report round = {0};
        config = adopt(layers, reread(layers, listing, &faults), current, &round);
        blames_more = report_add_blame(&faults, &round);
        report_free(&round);
    }
    report_free(&faults);
    return config;
}

Config *layers_read(Layers *layers, const Config *current, Strictness strictness, Report *report)
{
    Report of_mods = {0};
    Listing listing = take_listing(layers, &of_mods);
    Config *config = NULL;
    if (of_mods.error_count > 0 && strictness == ALL_OR_NOTHING)
        report_errors_of(reread(layers, &listing, NULL), current, report);
    else
        config = adopt(layers, reread(layers, &listing, NULL), current, report);
    if (!config && strictness == SKIP_FAULTY_FILES)
        config = adopt_without_faulty(layers, &listing, current, report);
    if (config)
        asset_names_check(config, layers->stack.items, &layers->assets, false, report);
    report_take(report, &of_mods);
    listing_free(&listing);
    return config;
}

Config *layers_set(Layers *layers, const Config *current, const char *key, const char *value,
                   Report *report)
{
    Layer *console = layers_console(layers);
    Layer before = layer_clone(console);
    layer_set(console, key, value);
    Config *config = config_build(layers->stack.items, layers->stack.count, current, report);
    if (!config) {
        layer_free(console);
        *console = before;
        return NULL;
    }
    layer_free(&before);
    accept_overrides(layers);
    return config;
}

uint64_t layers_stamp(const Layers *layers)
{
    return with_scene_brain(layers, listing_stamp(&layers->search));
}
