#include "render/impostor/horizon.h"

// Of two that do not meet, the newer is nearer to what comes next.
static void cover(Interval *covered, Interval solid)
{
    if (solid.low > covered->high || solid.high < covered->low || covered->high <= covered->low)
        *covered = solid.high > solid.low ? solid : *covered;
    else
        *covered =
            (Interval){min_float(covered->low, solid.low), max_float(covered->high, solid.high)};
}

bool horizon_add(Horizon *horizon, const Silhouette *silhouette, Cutout *crop)
{
    const vec2s corner = silhouette->corner;
    const vec2s texel = silhouette->texel;
    const float per_column = 1 / texel.x;
    const int first = (int)(corner.x + 0.5f);
    const int end = (int)(corner.x + texel.x * (float)silhouette->width + 0.5f);
    Interval shown = {INFINITY, -INFINITY};
    int leftmost = end;
    int rightmost = first;
    for (int x = first; x < end; x++) {
        const int index = (int)(((float)x + 0.5f - corner.x) * per_column);
        const BillboardColumn *column = &silhouette->columns[min_int(index, silhouette->width - 1)];
        Interval *covered = &horizon->covered[x];
        Interval seen = {corner.y + texel.y * (float)column->bottom,
                         corner.y + texel.y * (float)column->top};
        seen.low = seen.low >= covered->low ? max_float(seen.low, covered->high) : seen.low;
        seen.high = seen.high <= covered->high ? min_float(seen.high, covered->low) : seen.high;
        if (seen.high <= seen.low)
            continue;
        shown = (Interval){min_float(shown.low, seen.low), max_float(shown.high, seen.high)};
        leftmost = min_int(leftmost, x);
        rightmost = x;
        cover(covered, (Interval){corner.y + texel.y * (float)column->solid_bottom,
                                  corner.y + texel.y * (float)column->solid_top});
    }
    if (leftmost == end)
        return false;
    // A column is sampled at its middle, so the next may show up to there.
    *crop = (Cutout){
        .left = max_int(crop->left, (int)(((float)leftmost - 0.5f - corner.x) * per_column)),
        .bottom = max_int(crop->bottom, (int)((shown.low - 1 - corner.y) / texel.y)),
        .right = min_int(crop->right, 1 + (int)(((float)rightmost + 1.5f - corner.x) * per_column)),
        .top = min_int(crop->top, 1 + (int)((shown.high + 1 - corner.y) / texel.y))};
    return true;
}
