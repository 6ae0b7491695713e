#include "render/figure.h"

void figure_clear(Figure *figure)
{
    for (int detail = 0; detail < MODEL_DETAILS; detail++) {
        mesh_free(&figure->meshes[detail]);
        ARRAY_FREE(figure->instances[detail]);
    }
    for (int level = 0; level < MAX_SKINNED_LEVELS; level++)
        ARRAY_FREE(figure->skinned_instances[level]);
    skinned_buffers_free(&figure->skinned_buffers);
    model_free(&figure->model);
    *figure = (Figure){.number = figure->number};
}
