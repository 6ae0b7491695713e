#include "config/layer.h"

#include <string.h>

static size_t size_of(const char *string)
{
    return string ? strlen(string) + 1 : 0;
}

static char *append(char **end, const char *string, size_t size)
{
    char *copy = string ? memcpy(*end, string, size) : NULL;
    *end += size;
    return copy;
}

// There are thousands, so the strings of each share one block, which the first of them begins.
static void copy_strings(Statement *statement, const char *section, const char *key,
                         const char *value)
{
    const size_t sizes[] = {size_of(section), size_of(key), size_of(value)};
    char *end = memory_resize(NULL, 1, sizes[0] + sizes[1] + sizes[2]);
    statement->section = append(&end, section, sizes[0]);
    statement->key = append(&end, key, sizes[1]);
    statement->value = append(&end, value, sizes[2]);
}

static void statement_free(Statement *statement)
{
    free(statement->section ? statement->section : statement->value);
}

Layer layer_new(const char *name, Origin origin)
{
    return (Layer){.name = string_clone(name), .origin = origin};
}

Layer layer_clone(const Layer *layer)
{
    Layer clone = layer_new(layer->name, layer->origin);
    clone.mod = layer->mod;
    clone.supersedes = layer->supersedes;
    memcpy(clone.brain, layer->brain, sizeof clone.brain);
    clone.line_count = layer->line_count;
    clone.is_placeholder = layer->is_placeholder;
    if (layer->lines.length > 0)
        text_add(&clone.lines, layer->lines.bytes);
    ARRAY_RESERVE(clone.statements, layer->statements.count);
    ARRAY_EACH (const Statement, old, layer->statements) {
        Statement copy = *old;
        copy_strings(&copy, old->section, old->key, old->value);
        ARRAY_PUSH(clone.statements, copy);
    }
    return clone;
}

void layer_free(Layer *layer)
{
    ARRAY_EACH (Statement, statement, layer->statements)
        statement_free(statement);
    ARRAY_FREE(layer->statements);
    text_free(&layer->lines);
    free(layer->name);
}

void layer_list_free(LayerList *list)
{
    ARRAY_EACH (Layer, layer, *list)
        layer_free(layer);
    ARRAY_FREE(*list);
}

static Topic topic_of(const char *key)
{
    static const char *const keys[] = {[TOPIC_EXTENDS] = "extends",
                                       [TOPIC_ROLE] = "role",
                                       [TOPIC_FAMILY] = "family",
                                       [TOPIC_REPLACEABLE] = "replaceable",
                                       [TOPIC_BRAIN] = "brain"};
    for (int topic = TOPIC_VALUE + 1; topic < COUNT_OF(keys); topic++)
        if (name_equal(keys[topic], key))
            return (Topic)topic;
    return TOPIC_VALUE;
}

void layer_add(Layer *layer, int line, const char *section, const char *key, const char *value)
{
    const char *dot = key ? strchr(key, '.') : NULL;
    if (key && !dot && !section[0]) {
        Error error;
        error_set(&error,
                  "\"%.80s\" is in no section; put it under a header such as [golem], or write "
                  "golem.%.80s",
                  key, key);
        layer_add_problem(layer, line, error.message);
        return;
    }
    Statement statement = {.line = line};
    copy_strings(&statement, dot ? key : section, dot ? dot + 1 : key, value);
    if (key)
        statement.topic = topic_of(statement.key);
    if (dot)
        statement.section[dot - key] = '\0';
    ARRAY_PUSH(layer->statements, statement);
}

void layer_add_problem(Layer *layer, int line, const char *problem)
{
    ARRAY_PUSH(layer->statements, (Statement){.line = line, .value = string_clone(problem)});
}

void layer_forget(Layer *layer, const char *section, const char *key)
{
    int kept = 0;
    ARRAY_EACH (Statement, old, layer->statements) {
        if (old->section && name_equal(old->section, section) &&
            (!key || (old->key && name_equal(old->key, key))))
            statement_free(old);
        else
            layer->statements.items[kept++] = *old;
    }
    layer->statements.count = kept;
}

// The section of `section.name`, to be released with free(). Null if there is no dot.
static char *split_key(const char *key, const char **name)
{
    const char *dot = strchr(key, '.');
    *name = dot ? dot + 1 : key;
    if (!dot)
        return NULL;
    char *section = string_clone(key);
    section[dot - key] = '\0';
    return section;
}

void layer_set(Layer *layer, const char *key, const char *value)
{
    const char *name;
    char *section = split_key(key, &name);
    if (section)
        layer_forget(layer, section, name);
    free(section);
    if (value)
        layer_add(layer, 0, "", key, value);
}

bool setting_is_personal(const char *section, const char *key)
{
    return name_equal(section, "video") || name_equal(section, "audio") ||
           name_equal(section, "keys") ||
           (name_equal(section, "world") && key && name_equal(key, "threads"));
}

bool key_is_personal(const char *key)
{
    const char *name;
    char *section = split_key(key, &name);
    const bool is_personal = section && setting_is_personal(section, name);
    free(section);
    return is_personal;
}
