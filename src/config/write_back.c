#include "config/write_back.h"

#include "config/build.h"
#include "config/ini_edit.h"
#include "config/ini_file.h"

// Whether the next game could start with these bytes as config.ini. It may be given other options
// than this one, so if `alone` the file has to do without them.
static bool check_file(const Layers *layers, const Text *raw, bool alone, Error *error)
{
    const Layer *user = layers_user_file(layers);
    const int index = (int)(user - layers->stack.items);
    Layer *stack = NEW(Layer, layers->stack.count);
    for (int i = 0; i < layers->stack.count; i++)
        stack[i] = i == index ? layer_new(user->name, user->origin) : layers->stack.items[i];
    ini_file_parse(raw, &stack[index]);

    Report report = {0};
    config_free(config_build(stack, alone ? index + 1 : layers->stack.count, NULL, &report));
    const bool is_valid = !report_blames(&report, user->name);
    Text text = {0};
    report_print(&report, true, &text);
    error_set(error, "%s", text_string(&text));
    text_free(&text);
    report_free(&report);
    layer_free(&stack[index]);
    free(stack);
    return is_valid;
}

// What is done to the file's bytes about some keys. It adds a line to `written` for each change.
typedef void Edit(const Layer *chosen, const Config *config, Text *raw, Text *written);

static void comment_out_all(const Layer *chosen, const Config *config, Text *raw, Text *written)
{
    (void)config;
    ARRAY_EACH (const Statement, statement, chosen->statements)
        while (ini_comment_out(raw, statement->section, statement->key))
            text_format(written, "%s.%s\n", statement->section, statement->key);
}

static void edit_all(const Layer *chosen, const Config *config, Text *raw, Text *written)
{
    ARRAY_EACH (const Statement, statement, chosen->statements) {
        Text value = {0};
        Key key = {config_find(config, statement->section), NULL};
        if (!name_equal(statement->key, "extends") &&
            !config_lookup_field(config, key.section, statement->key, &key.field, &(Error){0}))
            continue; // it has gone with a brain
        config_print_value(config, key, &value);
        ini_edit(raw, config_name(config, key.section), key.field ? key.field->name : "extends",
                 value.bytes);
        text_separate(written, "\n");
        config_print_key(config, key, written);
        text_format(written, " = %s", value.bytes);
        text_free(&value);
    }
}

static bool is_set_after(const Layers *layers, const Layer *user, const Statement *wanted)
{
    for (const Layer *layer = user + 1; layer < layers_at(layers, LAYER_SLOT_CONSOLE); layer++) {
        if (layer->supersedes && !setting_is_personal(wanted->section, wanted->key))
            return true;
        ARRAY_EACH (const Statement, other, layer->statements)
            if (other->key && name_equal(other->section, wanted->section) &&
                name_equal(other->key, wanted->key))
                return true;
    }
    return false;
}

static void forget_set(Layers *layers, const Statement *set)
{
    layer_forget(layers_console(layers), set->section, set->key);
    layer_forget(&layers->console_before_scene, set->section, set->key);
}

static void forget_written(Layers *layers, const Layer *chosen)
{
    ARRAY_EACH (const Statement, statement, chosen->statements)
        if (!is_set_after(layers, layers_user_file(layers), statement))
            forget_set(layers, statement);
}

static bool rewrite(Layers *layers, Edit *edit, const Layer *chosen, const Config *current,
                    Text *raw, Text *written, Error *error)
{
    const char *path = layers_user_file(layers)->name;
    if (file_exists(path) && !file_read(path, MAX_CONFIG_MIB, raw, error))
        return false;
    if (!check_file(layers, raw, false, error))
        return FAIL(error, "nothing was written, because the file has errors to mend first:\n%s",
                    error->message);
    const bool stood_alone = check_file(layers, raw, true, error);
    edit(chosen, current, raw, written);
    if (!check_file(layers, raw, stood_alone, error))
        return FAIL(error,
                    "nothing was written, because the file would not make sense by itself:\n%s",
                    error->message);
    if (raw->length > MAX_CONFIG_MIB << 20)
        return FAIL(error, "nothing was written: %s would be larger than the limit of %d MiB", path,
                    MAX_CONFIG_MIB);
    return written->length == 0 || file_write(path, raw->bytes, raw->length, error);
}

bool layers_write_back(Layers *layers, const Config *current, const Key *only, Text *written,
                       Error *error)
{
    if (layers->in_scene &&
        !(only && setting_is_personal(config_name(current, only->section), only->field->name)))
        return FAIL(error, "a scene's numbers end with it, and are not written to your config");
    Layer chosen = layer_new("", ORIGIN_OVERRIDES);
    ARRAY_EACH (const Statement, set, layers_console(layers)->statements)
        if (!only || (name_equal(set->section, config_name(current, only->section)) &&
                      name_equal(set->key, only->field->name)))
            layer_add(&chosen, 0, set->section, set->key, set->value);
    Text raw = {0};
    const bool ok = rewrite(layers, edit_all, &chosen, current, &raw, written, error);
    if (ok)
        forget_written(layers, &chosen);
    text_free(&raw);
    layer_free(&chosen);
    return ok;
}

bool layers_comment_out(Layers *layers, const Layer *chosen, Error *error)
{
    Text raw = {0};
    Text written = {0};
    const bool ok = rewrite(layers, comment_out_all, chosen, NULL, &raw, &written, error);
    for (int i = 0; ok && i < chosen->statements.count; i++)
        forget_set(layers, &chosen->statements.items[i]);
    text_free(&raw);
    text_free(&written);
    return ok;
}
