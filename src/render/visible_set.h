// Decides which entities are in the picture, and at what level of detail.
#pragma once

#include "render/creatures/looks.h"
#include "render/destruction/destruction.h"
#include "render/figures.h"
#include "render/house/houses.h"
#include "render/impostor/impostors.h"
#include "render/view.h"

// The entities other than creatures that are drawn by their models. A town is mostly of pieces that
// are not, and this spares each frame a look at those.
typedef struct Modelled {
    Entities all;
    // As they were when it was listed.
    uint32_t last_id;
    int bodies;
    uint64_t config_hash;
} Modelled;

typedef struct FigureAllowance {
    int triangles;
    float impostor_pixels; // what spans fewer is always an impostor
} FigureAllowance;

// All zero is ready to use, once its owner has set the pointers.
typedef struct VisibleSet {
    const Houses *houses;
    Destruction *destruction;
    Impostors *impostors;
    Modelled modelled;
    ARRAY(Figure *) by_kind;
    Triangles shadows; // a translucent patch of shade under each creature and item that is near
    ARRAY(Entity) swimmers;
    LooksCache looks;
    float range;        // beyond which only landmarks are drawn
    float shadow_range; // within which something out of view is drawn for its shadow
    vec3s sun;
    float cutback;       // from 0 to 1: how far detail is being given up to keep within the budget
    float shade_cutback; // and how far it may cut back the shade under creatures
    // In pixels, which follow from that.
    float largest_creature_impostor, largest_skinned_impostor, largest_other_impostor;
} VisibleSet;

void visible_set_free(VisibleSet *visible);

// Queues every entity in view. Over a few frames, detail settles at what the budget affords.
void visible_set_add_entities(VisibleSet *visible, Figures *figures, const View *view,
                              FigureAllowance allowance);

// Queues the fish that were near once more, to be blended over the water. Its opacity goes by the
// depth of the bed, so it would hide what is only just under the surface.
void visible_set_add_swimmers(VisibleSet *visible, Figures *figures, const View *view);
