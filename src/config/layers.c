#include "config/layers.h"

#include <string.h>

#include "config/brain_file.h"
#include "config/brain_layers.h"
#include "config/build.h"
#include "config/ini_file.h"
#include "core/random.h"

static Layer command_line_layer(const Strings *overrides)
{
    Layer layer = layer_new("command line", ORIGIN_OVERRIDES);
    for (int i = 0; i < overrides->count; i++) {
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

void layers_init(Layers *layers, const LayersDesc *desc)
{
    *layers = (Layers){0};
    ARRAY_PUSH(layers->assets, (AssetFolder){.path = string_clone(desc->assets_folder)});
    if (desc->user_file)
        ARRAY_PUSH(layers->assets, (AssetFolder){.path = path_folder(desc->user_file)});
    ARRAY_PUSH(layers->brain_folders, path_join(desc->assets_folder, "brains"));
    if (desc->user_file)
        ARRAY_PUSH(layers->brain_folders, path_beside(desc->user_file, "brains"));
    for (int i = 0; i < desc->brain_folders.count; i++)
        ARRAY_PUSH(layers->brain_folders, string_clone(desc->brain_folders.items[i]));

    char *data_folder = path_join(desc->assets_folder, "data");
    Strings defaults = folder_list(data_folder, ".ini");
    for (int i = 0; i < defaults.count; i++)
        ARRAY_PUSH(layers->stack, layer_new(defaults.items[i], ORIGIN_DEFAULTS));
    strings_free(&defaults);
    free(data_folder);

    if (desc->user_file)
        ARRAY_PUSH(layers->stack, layer_new(desc->user_file, ORIGIN_USER_FILE));
    for (int i = 0; i < desc->extra_files.count; i++)
        if (is_brain_file(desc->extra_files.items[i]))
            ARRAY_PUSH(layers->brain_files, string_clone(desc->extra_files.items[i]));
        else
            ARRAY_PUSH(layers->stack, layer_new(desc->extra_files.items[i], ORIGIN_FILE));
    ARRAY_PUSH(layers->stack, command_line_layer(&desc->overrides));
    ARRAY_PUSH(layers->stack, layer_new("save", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers->stack, layer_new("recording", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers->stack, layer_new("console", ORIGIN_OVERRIDES));
}

void layers_free(Layers *layers)
{
    layer_list_free(&layers->stack);
    asset_folders_free(&layers->assets);
    strings_free(&layers->brain_folders);
    strings_free(&layers->brain_files);
    layer_free(&layers->shelved);
    free(layers->scene_brain);
}

// The same places to look in, and no layers.
static Layers empty_like(const Layers *layers)
{
    Layers copy = {.assets = asset_folders_clone(&layers->assets), .in_scene = layers->in_scene};
    if (layers->in_scene)
        copy.shelved = layer_clone(&layers->shelved);
    if (layers->scene_brain)
        copy.scene_brain = string_clone(layers->scene_brain);
    for (int i = 0; i < layers->brain_folders.count; i++)
        ARRAY_PUSH(copy.brain_folders, string_clone(layers->brain_folders.items[i]));
    for (int i = 0; i < layers->brain_files.count; i++)
        ARRAY_PUSH(copy.brain_files, string_clone(layers->brain_files.items[i]));
    return copy;
}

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
        memmove(layer, layer + 1, (size_t)(--layers->stack.count - i) * sizeof *layer);
    }
    free(layers->scene_brain);
    layers->scene_brain = NULL;
    layer_free(layers_console(layers));
    *layers_console(layers) = layers->shelved;
    layers->shelved = (Layer){0};
    layer_free(layers_at(layers, PLACE_SAVE));
    *layers_at(layers, PLACE_SAVE) = layer_new("save", ORIGIN_OVERRIDES);
    layers->in_scene = false;
}

Layers layers_with(const Layers *layers, Place place, const Layer *layer)
{
    Layers copy = empty_like(layers);
    ARRAY_EACH (const Layer, old, layers->stack)
        ARRAY_PUSH(copy.stack, layer_clone(old == layers_at(layers, place) ? layer : old));
    ARRAY_EACH (const Statement, statement, layer->statements)
        if (place == PLACE_SAVE)
            layer_forget(layers_console(&copy), statement->section, statement->key);
    if (place == PLACE_RECORDING && copy.in_scene)
        end_scene(&copy);
    return copy;
}

Layers layers_without_recording(const Layers *layers)
{
    Layer empty = layer_new("recording", ORIGIN_OVERRIDES);
    Layers copy = layers_with(layers, PLACE_RECORDING, &empty);
    layers_carry_brains(&copy, ORIGIN_RECORDED, &(LayerList){0});
    layer_free(&empty);
    return copy;
}

Layers layers_for_scene(const Layers *layers, const Layer *kept, const char *brain_file)
{
    Layers own = layers_without_recording(layers);
    Layers scene = layers_with(&own, PLACE_SAVE, kept);
    Layer *console = layers_console(&scene);
    scene.in_scene = true;
    scene.shelved = layer_clone(layers_console(&own));
    scene.scene_brain = brain_file ? string_clone(brain_file) : NULL;
    ARRAY_EACH (const Statement, set, scene.shelved.statements)
        if (!setting_is_personal(set->section, set->key))
            layer_forget(console, set->section, set->key);
    layers_free(&own);
    return scene;
}

Config *layers_defaults(const Layers *layers)
{
    LayerList own = {0};
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin == ORIGIN_DEFAULTS)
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
            if (section != NO_SECTION &&
                (layer->origin != ORIGIN_OVERRIDES || statement->topic == TOPIC_EXTENDS))
                defined[section] = true;
        }
    for (int i = 0; i < current->sections.count; i++)
        if (!defined[i])
            ARRAY_EACH (Layer, layer, layers->stack)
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
    layers_free(config ? layers : &fresh);
    if (config) {
        *layers = fresh;
        accept_overrides(layers);
    }
    return config;
}

// The brain files that there are now, in rising order of precedence, each once. None has been read.
static LayerList list_brain_files(const Layers *layers)
{
    LayerList files = {0};
    for (int i = 0; i <= layers->brain_folders.count; i++) {
        const bool in_folder = i < layers->brain_folders.count;
        Strings listed =
            in_folder ? folder_list(layers->brain_folders.items[i], BRAIN_SUFFIX) : (Strings){0};
        const Strings *paths = in_folder ? &listed : &layers->brain_files;
        const int earlier = files.count;
        for (int j = 0; j < paths->count; j++) {
            for (int k = 0; k < earlier; k++)
                if (strcmp(path_file_name(files.items[k].name), path_file_name(paths->items[j])) ==
                        0 &&
                    file_is_same(files.items[k].name, paths->items[j]))
                    files.items[k].name[0] = '\0';
            ARRAY_PUSH(files, layer_new(paths->items[j], i == 0 ? ORIGIN_DEFAULTS : ORIGIN_FILE));
        }
        strings_free(&listed);
    }
    int kept = 0;
    ARRAY_EACH (Layer, file, files)
        if (file->name[0])
            files.items[kept++] = *file;
        else
            layer_free(file);
    files.count = kept;
    if (layers->scene_brain)
        ARRAY_PUSH(files, layer_new(layers->scene_brain, ORIGIN_FILE));
    return files;
}

// Adds the last good contents of a file that `faults` blames, if it has had any, or else reads it.
static void reread_file(const Layers *layers, const Layer *file, const Report *faults,
                        Layers *fresh)
{
    if (!faults || !report_blames(faults, file->name)) {
        ARRAY_PUSH(fresh->stack, is_brain_file(file->name)
                                     ? brain_file_read(file->name, file->origin)
                                     : ini_file_read(file->name, file->origin));
        return;
    }
    ARRAY_EACH (const Layer, old, layers->stack)
        if (old->origin == file->origin && strcmp(old->name, file->name) == 0) {
            ARRAY_PUSH(fresh->stack, layer_clone(old));
            return;
        }
    if (is_brain_file(file->name) && file->origin == ORIGIN_FILE && fresh->stack.count < MAX_BRAINS)
        ARRAY_PUSH(fresh->stack, brain_file_placeholder(file->name, file->origin));
}

static void keep_all(const Layers *layers, Origin origin, Layers *fresh)
{
    ARRAY_EACH (const Layer, old, layers->stack)
        if (old->origin == origin)
            ARRAY_PUSH(fresh->stack, layer_clone(old));
}

static bool is_ini_file(const Layer *layer)
{
    return !layer->brain[0] && layer->origin != ORIGIN_OVERRIDES && !is_brain_file(layer->name);
}

static Layers reread(const Layers *layers, const Report *faults)
{
    Layers fresh = empty_like(layers);
    LayerList brains = list_brain_files(layers);
    keep_all(layers, ORIGIN_SAVED, &fresh);
    ARRAY_EACH (const Layer, file, brains)
        reread_file(layers, file, faults, &fresh);
    keep_all(layers, ORIGIN_RECORDED, &fresh);
    ARRAY_EACH (const Layer, file, layers->stack)
        if (is_ini_file(file))
            reread_file(layers, file, faults, &fresh);
    keep_all(layers, ORIGIN_OVERRIDES, &fresh);
    layer_list_free(&brains);
    return fresh;
}

void layers_read_unchecked(Layers *layers)
{
    const Layers fresh = reread(layers, NULL);
    layers_free(layers);
    *layers = fresh;
}

Config *layers_read(Layers *layers, const Config *current, Strictness strictness, Report *report)
{
    Config *config = adopt(layers, reread(layers, NULL), current, report);
    // Leaving one file out can break another that leans on it, so this may take several rounds.
    Report faults = {0};
    for (int round = 0; !config && strictness == SKIP_FAULTY_FILES &&
                        round < layers->stack.count + MAX_EXTENDS_DEPTH;
         round++)
        config = adopt(layers, reread(layers, &faults), current, &faults);
    report_free(&faults);
    return config;
}

Config *layers_set(Layers *layers, const Config *current, const char *key, const char *value,
                   Report *report)
{
    Layer *console = layers_console(layers);
    Layer before = layer_clone(console);
    Layer added = layer_new("", ORIGIN_OVERRIDES);
    layer_add(&added, 0, "", key, "");
    const Statement *statement = &added.statements.items[0];
    if (statement->section)
        layer_forget(console, statement->section, statement->key);
    layer_free(&added);
    if (value)
        layer_add(console, 0, "", key, value);

    Config *config = config_build(layers->stack.items, layers->stack.count, current, report);
    layer_free(config ? &before : console);
    if (config)
        accept_overrides(layers);
    else
        *console = before;
    return config;
}

uint64_t layers_stamp(const Layers *layers)
{
    uint64_t stamp = 0;
    LayerList brains = list_brain_files(layers);
    ARRAY_EACH (const Layer, file, brains)
        stamp = hash_bytes(hash_mix(stamp, file_stamp(file->name)), file->name, strlen(file->name));
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (is_ini_file(layer))
            stamp = hash_mix(stamp, file_stamp(layer->name));
    layer_list_free(&brains);
    return stamp;
}
