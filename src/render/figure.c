#include "render/figure.h"

void figure_clear(Figure *figure)
{
    for (int detail = 0; detail < MODEL_DETAILS; detail++) {
        mesh_free(&figure->meshes[detail]);
        ARRAY_FREE(figure->instances[detail]);
    }
    model_free(&figure->model);
    *figure = (Figure){.number = figure->number};
}
