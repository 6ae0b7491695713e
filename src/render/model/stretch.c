#include "render/model/stretch.h"

#define LONGEST_TO_HEIGHT 2.2f

// It is as tall as the body, unless it would then be far too long for it.
static float even_scale(const Kind *kind, const Model *model)
{
    const float longest =
        kind->role == ROLE_BUILDING
            ? 2 * kind->radius
            : max_float(LONGEST_TO_HEIGHT * kind->height,
                        (kind->role == ROLE_CREATURE ? 4.0f : 2.0f) * kind->radius);
    return 1 / max_float(2 * model->half.y / kind->height,
                         2 * max_float(model->half.x, model->half.z) / longest);
}

vec3s model_stretch(const Model *model, const Kind *kind)
{
    if (model->skinned)
        return glms_vec3_fill(even_scale(kind, model));
    return VEC3(kind->radius / model->radius, kind->height / model->height,
                kind->radius / model->radius);
}
