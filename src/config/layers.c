#include "config/layers.h"

#include <string.h>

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
    Strings defaults = folder_list(desc->data_folder, ".ini");
    for (int i = 0; i < defaults.count; i++)
        ARRAY_PUSH(layers->stack, layer_new(defaults.items[i], ORIGIN_DEFAULTS));
    strings_free(&defaults);
    if (desc->user_file)
        ARRAY_PUSH(layers->stack, layer_new(desc->user_file, ORIGIN_USER_FILE));
    for (int i = 0; i < desc->extra_files.count; i++)
        ARRAY_PUSH(layers->stack, layer_new(desc->extra_files.items[i], ORIGIN_FILE));
    ARRAY_PUSH(layers->stack, command_line_layer(&desc->overrides));
    ARRAY_PUSH(layers->stack, layer_new("save", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers->stack, layer_new("recording", ORIGIN_OVERRIDES));
    ARRAY_PUSH(layers->stack, layer_new("console", ORIGIN_OVERRIDES));
}

void layers_free(Layers *layers)
{
    ARRAY_EACH (Layer, layer, layers->stack)
        layer_free(layer);
    ARRAY_FREE(layers->stack);
}

Layers layers_with(const Layers *layers, Place place, const Layer *layer)
{
    Layers copy = {0};
    ARRAY_EACH (const Layer, old, layers->stack)
        ARRAY_PUSH(copy.stack, layer_clone(old == layers_at(layers, place) ? layer : old));
    ARRAY_EACH (const Statement, statement, layer->statements)
        if (place == PLACE_SAVE)
            layer_forget(layers_console(&copy), statement->section, statement->key);
    return copy;
}

Layers layers_without_recording(const Layers *layers)
{
    Layer empty = layer_new("recording", ORIGIN_OVERRIDES);
    const Layers copy = layers_with(layers, PLACE_RECORDING, &empty);
    layer_free(&empty);
    return copy;
}

Config *layers_defaults(const Layers *layers)
{
    int count = 0;
    while (layers->stack.items[count].origin == ORIGIN_DEFAULTS)
        count++;
    Report report = {0};
    Config *config = count > 0 ? config_build(layers->stack.items, count, NULL, &report) : NULL;
    report_free(&report);
    return config;
}

const Layer *layers_user_file(const Layers *layers)
{
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin == ORIGIN_USER_FILE)
            return layer;
    return NULL;
}

static bool is_defined(const Layers *layers, const char *section)
{
    ARRAY_EACH (const Layer, layer, layers->stack)
        ARRAY_EACH (const Statement, statement, layer->statements)
            if (statement->section && name_equal(statement->section, section) &&
                (layer->origin != ORIGIN_OVERRIDES || name_equal(statement->key, "extends")))
                return true;
    return false;
}

// What was `set` on a species goes with it when it is deleted from its file.
static void forget_orphans(Layers *layers, const Config *current)
{
    for (int i = 0; current && i < current->sections.count; i++) {
        const char *section = config_name(current, i);
        if (!is_defined(layers, section))
            ARRAY_EACH (Layer, layer, layers->stack)
                layer_forget(layer, section, NULL);
    }
}

// Builds from the fresh stack, and keeps that stack if it is good.
static Config *adopt(Layers *layers, Layers fresh, const Config *current, Report *report)
{
    forget_orphans(&fresh, current);
    Config *config = config_build(fresh.stack.items, fresh.stack.count, current, report);
    layers_free(config ? layers : &fresh);
    if (config)
        *layers = fresh;
    return config;
}

// Reads the files again, except those that `faults` blames.
static Layers reread(const Layers *layers, const Report *faults)
{
    Layers fresh = {0};
    for (int i = 0; i < layers->stack.count; i++) {
        const Layer *old = &layers->stack.items[i];
        const bool keep = old->origin == ORIGIN_OVERRIDES || (faults && report_blames(faults, i));
        ARRAY_PUSH(fresh.stack, keep ? layer_clone(old) : ini_file_read(old->name, old->origin));
    }
    return fresh;
}

Config *layers_read(Layers *layers, const Config *current, Strictness strictness, Report *report)
{
    Config *config = adopt(layers, reread(layers, NULL), current, report);
    // Leaving one file out can break another that leans on it, so this may take several rounds.
    Report faults = {0};
    for (int round = 0; !config && strictness == SKIP_FAULTY_FILES && round < layers->stack.count;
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
    if (!config)
        *console = before;
    return config;
}

uint64_t layers_stamp(const Layers *layers)
{
    uint64_t stamp = 0;
    ARRAY_EACH (const Layer, layer, layers->stack)
        if (layer->origin != ORIGIN_OVERRIDES)
            stamp = hash_mix(stamp, file_stamp(layer->name));
    return stamp;
}
