#include "render/model/model.h"

void model_free(Model *model)
{
    for (int i = 0; i < CLIP_COUNT; i++)
        ARRAY_FREE(model->clips[i].tracks);
    for (int i = 0; i < DETAIL_COUNT; i++)
        ARRAY_FREE(model->triangles[i]);
}
