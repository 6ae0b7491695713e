// An occlusion horizon: for each narrow column of the view, a span that nearer billboards have
// covered. Most of a crowd is behind the rest, and a software renderer pays for hidden pixels too.
// Columns go round the eye, so billboards stand upright in them however the view is tilted.
#pragma once

#include "render/geometry.h"
#include "render/impostor/billboard.h"

enum { HORIZON_COLUMNS = 2048 };

// All zero covers nothing. Both ways, the unit is the width of a column.
typedef struct Horizon {
    Interval covered[HORIZON_COLUMNS];
} Horizon;

// A billboard, as it lies in the columns.
typedef struct Silhouette {
    const BillboardColumn *columns;
    int width;
    vec2s corner; // its lower left
    vec2s texel;  // the size of one
} Silhouette;

// Texels of a billboard, with the right and the top left out.
typedef struct Cutout {
    int left, bottom, right, top;
} Cutout;

// Covers what a billboard does, which has to be behind all before it. It must lie within the
// columns. Returns false if it is hidden, or else narrows the crop to what shows of it.
bool horizon_add(Horizon *horizon, const Silhouette *silhouette, Cutout *crop);
