#include "config/layer.h"

#include <string.h>

#include "core/name.h"

static char *clone_or_null(const char *string)
{
    return string ? string_clone(string) : NULL;
}

static void statement_free(Statement *statement)
{
    free(statement->section);
    free(statement->key);
    free(statement->value);
}

Layer layer_new(const char *name, Origin origin)
{
    return (Layer){.name = string_clone(name), .origin = origin};
}

Layer layer_clone(const Layer *layer)
{
    Layer clone = layer_new(layer->name, layer->origin);
    clone.supersedes = layer->supersedes;
    memcpy(clone.brain, layer->brain, sizeof clone.brain);
    clone.line_count = layer->line_count;
    clone.is_placeholder = layer->is_placeholder;
    if (layer->lines.length > 0)
        text_add(&clone.lines, layer->lines.bytes);
    ARRAY_EACH (const Statement, old, layer->statements)
        ARRAY_PUSH(clone.statements,
                   (Statement){old->line, clone_or_null(old->section), clone_or_null(old->key),
                               clone_or_null(old->value), old->accepted});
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
    Statement statement = {line, string_clone(dot ? key : section),
                           clone_or_null(dot ? dot + 1 : key), clone_or_null(value), false};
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

bool setting_is_personal(const char *section, const char *key)
{
    return name_equal(section, "video") || name_equal(section, "audio") ||
           name_equal(section, "keys") ||
           (name_equal(section, "world") && key && name_equal(key, "threads"));
}
