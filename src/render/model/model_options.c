#include "render/model/model_options.h"

#include <string.h>

ModelOptions model_options_of(const Kind *kind)
{
    ModelOptions options = {.turn = kind->model_turn};
    memcpy(options.clips, kind->model_clips, sizeof options.clips);
    return options;
}

bool model_options_equal(const ModelOptions *a, const ModelOptions *b)
{
    return a->turn == b->turn && strcmp(a->clips, b->clips) == 0;
}
