// Paints a thing's own model as an icon: well lit, smooth at the edges, with a rim and a shadow.
#pragma once

#include "render/model/model.h"
#include "ui/draw/image.h"

typedef struct IconDesc {
    const Model *model;
    bool is_tool; // seen from the side, leaning; all else is from the front and a little above
    uint32_t tint, rim;
    int side; // in pixels
} IconDesc;

Image icon_paint(IconDesc desc);
