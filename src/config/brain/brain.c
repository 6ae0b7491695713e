#include "config/brain/brain.h"

#include <string.h>

#include "core/maths.h"

void brain_release(Brain *brain)
{
    if (--brain->references > 0)
        return;
    for (int i = 0; i < brain->node_count; i++) {
        ARRAY_FREE(brain->nodes[i].exits);
        ARRAY_FREE(brain->nodes[i].entry);
    }
    layer_list_free(&brain->files);
    ARRAY_FREE(brain->conditions);
    ARRAY_FREE(brain->effects);
    free(brain);
}

void brains_keep(Brains *brains, const Brain *brain)
{
    for (int i = 0; i < brains->count; i++)
        if (brains->items[i] == brain)
            return;
    ARRAY_PUSH(*brains, (Brain *)brain);
    brains->items[brains->count - 1]->references++;
}

Brains brains_share(const Brains *brains)
{
    Brains shared = {0};
    for (int i = 0; i < brains->count; i++)
        brains_keep(&shared, brains->items[i]);
    return shared;
}

void brains_release(Brains *brains)
{
    for (int i = 0; i < brains->count; i++)
        brain_release(brains->items[i]);
    ARRAY_FREE(*brains);
}

LayerList brains_list_files(const Brains *brains)
{
    LayerList files = {0};
    for (int i = 0; i < brains->count; i++)
        ARRAY_EACH (const Layer, file, brains->items[i]->files) {
            bool listed = false;
            ARRAY_EACH (const Layer, other, files)
                listed |= strcmp(other->brain, file->brain) == 0 &&
                          strcmp(text_string(&other->lines), text_string(&file->lines)) == 0;
            if (!listed)
                ARRAY_PUSH(files, layer_clone(file));
        }
    return files;
}

const Param *brain_param(const Brain *brain, const char *name)
{
    for (int i = 0; i < brain->param_count; i++)
        if (name_equal(brain->params[i].name, name))
            return &brain->params[i];
    return NULL;
}

const Field *kind_field(const Kind *kind, KeyId key)
{
    if (key < FIRST_PARAM)
        return tunable_at(key);
    for (int i = 0; kind->mind && i < kind->mind->param_count; i++)
        if (kind->mind->params[i].key == key)
            return kind->mind->params[i].field;
    return NULL;
}

KeyId kind_key(const Kind *kind, const Field *field)
{
    return field->scope & IS_PARAM ? brain_param(kind->mind, field->name)->key
                                   : (KeyId)field->offset;
}

void brain_print_line(const Brain *brain, BrainLine place, Text *text)
{
    text_format(text, "%s:%d", brain->files.items[min_int(place.file, brain->files.count - 1)].name,
                place.line);
}
